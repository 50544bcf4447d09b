#include "skill/material_eval.h"

#include <cstdlib>

#include "chess/distance.h"
#include "chess/material.h"
#include "chess/pawns.h"
#include "skill/sight.h"

namespace buddhichal::skill {
namespace {

/// The squares that a king could walk to if nothing else moved.
int room_of(Square king, Bitboard barred) {
    Bitboard room = bit(king);
    for (Bitboard before = 0; room != before;) {
        before = room;
        const Bitboard row = room | shift(room, Direction::East) | shift(room, Direction::West);
        room |= (row | shift(row, Direction::North) | shift(row, Direction::South)) & ~barred;
    }
    return count(room);
}

/// Shrink the box, drive the king outwards, and bring your own.
int progress_of_hunt(const Position& position, Color hunter) {
    const Square prey = position.board().king(~hunter);
    const Square king = position.board().king(hunter);
    const int off_centre = 1 + steps_from_centre(prey);
    const int apart = rook_steps(prey, king);
    return 6 * (64 - room_of(prey, attacked_by(position, hunter))) + 20 * off_centre + 20 * (14 - apart);
}

int stock_of(const Position& position, Color color) {
    constexpr std::array passed_pawn_by_rank{0, 5, 10, 25, 50, 90, 150, 0};
    const Board& board = position.board();
    int stock = 100 * material_of(board, color) + 25 * count(board.pieces(color) & ~board.pieces(PieceType::Pawn));
    for (const Square pawn : SquaresOf(passed_pawns(board, color))) {
        stock += passed_pawn_by_rank[static_cast<std::size_t>(relative_rank(color, rank_of(pawn)))];
    }
    return hunts_bare_king(board, color) ? stock + progress_of_hunt(position, color) : stock;
}

}  // namespace

bool hunts_bare_king(const Board& board, Color hunter) {
    if (has_several(board.pieces(~hunter))) return false;
    const bool has_two_minor_pieces_only = count(board.pieces(hunter)) > 2 && !board.pieces(PieceType::Pawn);
    return board.straight_sliders() || has_two_minor_pieces_only;
}

bool mops_up(const Board& board, Color side) {
    const bool faces_only_pawns = !has_several(board.pieces(~side) & ~board.pieces(PieceType::Pawn));
    return faces_only_pawns && material_of(board, side) - material_of(board, ~side) >= 3;
}

int material_eval(const Position& position) {
    const Color us = position.side_to_move();
    // A lead fades as the fifty moves pass, so whoever has it pushes a pawn or trades.
    return (stock_of(position, us) - stock_of(position, ~us)) * (300 - position.halfmove_clock()) / 300;
}

}  // namespace buddhichal::skill
