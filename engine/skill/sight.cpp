#include "skill/sight.h"

#include <algorithm>

#include "chess/draws.h"
#include "chess/material.h"

namespace buddhichal::skill {
namespace {

int gain_by_capturing(const Board& board, Square square, PieceType victim, Color capturer, Bitboard occupied) {
    const Bitboard attackers = board.attackers_of(square, occupied) & occupied;
    const Bitboard own = attackers & board.pieces(capturer);
    if (!own) return 0;
    const PieceType type = cheapest_of(board, own);
    if (type == PieceType::King) return attackers == own ? pawns_worth(victim) : 0;
    occupied ^= bit(first_square(own & board.pieces(type)));
    return std::max(0, pawns_worth(victim) - gain_by_capturing(board, square, type, ~capturer, occupied));
}

Bitboard reach_from(Piece piece, Square from, Bitboard occupied) {
    const PieceType type = type_of(piece);
    return type == PieceType::Pawn ? pawn_attacks(color_of(piece), bit(from)) : piece_attacks(type, from, occupied);
}

}  // namespace

Bitboard reach_of(const Position& position, Square from) {
    return reach_from(position.piece_on(from), from, position.board().occupied());
}

Bitboard attacked_by(const Position& position, Color color) {
    const Bitboard pawns = position.board().pieces(color, PieceType::Pawn);
    Bitboard attacked = pawn_attacks(color, pawns);
    for (const Square from : SquaresOf(position.board().pieces(color) ^ pawns)) attacked |= reach_of(position, from);
    return attacked;
}

int loss_on(const Position& position, Square square) {
    const Piece piece = position.piece_on(square);
    return gain_by_capturing(position.board(), square, type_of(piece), ~color_of(piece), position.board().occupied());
}

Danger danger_to(const Position& position, Color victim, Bitboard attacked) {
    Danger danger;
    const Board& board = position.board();
    for (const Square square : SquaresOf(board.pieces(victim) & ~board.pieces(PieceType::King) & attacked)) {
        const int loss = loss_on(position, square);
        if (loss > 0) ++danger.piece_count;
        if (loss > danger.loss) danger = {loss, square, danger.piece_count};
    }
    return danger;
}

bool has_mate_in_sight(const Position& position) {
    const Color them = ~position.side_to_move();
    ByPieceType<Bitboard> checking_squares{};
    for (const PieceType type : piece_types) {
        checking_squares[type] =
            reach_from(make_piece(them, type), position.board().king(them), position.board().occupied());
    }
    bool mates = false;
    for_each_move<MoveSet::All>(position, [&](Move move, PieceType mover) {
        const PieceType checker = move.is_promotion() ? move.promoted_type() : mover;
        mates = mates || (contains(checking_squares[checker], move.to()) && is_checkmate(position.after(move)));
    });
    return mates;
}

}  // namespace buddhichal::skill
