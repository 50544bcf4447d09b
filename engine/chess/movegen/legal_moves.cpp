#include "chess/movegen/legal_moves.h"

#include "chess/movegen/move_counter.h"

namespace buddhichal {
namespace {

/// A pawn's pseudo-legal destinations, excluding promotions and en passant.
Bitboard normal_pawn_targets(const Board& board, Square from) {
    const Color us = board.side_to_move;
    const Bitboard single_push = shift(bit(from), forward(us)) & ~board.occupied();
    const Bitboard double_push = shift(single_push & rank_squares(us, 2), forward(us)) & ~board.occupied();
    return (single_push | double_push | (pawn_attacks(us, bit(from)) & board.pieces(~us))) & ~back_rank(~us);
}

/// Whether a pseudo-legal move of a piece other than the king leaves the king out of check.
bool keeps_king_safe(const Position& position, Move move) {
    const Threats& threats = position.threats();
    if (!threats.checkers && !contains(threats.diagonal_pins | threats.orthogonal_pins, move.from())) return true;

    const Board& board = position.board();
    const Color us = position.side_to_move();
    const Bitboard blockers = (board.occupied() ^ bit(move.from())) | bit(move.to());
    return !(board.attackers_of(board.king(us), blockers) & board.pieces(~us) & ~bit(move.to()));
}

}  // namespace

MoveList legal_moves(const Position& position) {
    MoveList moves;
    for_each_move<MoveSet::All>(position, [&](Move move, PieceType /*mover*/) { moves.push_back(move); });
    return moves;
}

int count_legal_moves(const Position& position) {
    return position.side_to_move() == Color::White ? count_moves<Color::White>(position.board(), position.threats())
                                                   : count_moves<Color::Black>(position.board(), position.threats());
}

bool has_legal_move(const Position& position) {
    const Color us = position.side_to_move();
    const Board& board = position.board();
    const bool can_king_step = (king_attacks(board.king(us)) & ~board.pieces(us) & ~position.threats().attacked) != 0;
    return can_king_step || count_legal_moves(position) > 0;
}

bool is_legal(const Position& position, Move move) {
    const Board& board = position.board();
    const Bitboard ours = board.pieces(position.side_to_move());
    if (!contains(ours, move.from())) return false;
    if (!move.is_normal()) return legal_moves(position).contains(move);

    const PieceType mover = type_of(position.piece_on(move.from()));
    const Bitboard targets = mover == PieceType::Pawn ? normal_pawn_targets(board, move.from())
                                                      : piece_attacks(mover, move.from(), board.occupied()) & ~ours;
    if (!contains(targets, move.to())) return false;
    return mover == PieceType::King ? !contains(position.threats().attacked, move.to())
                                    : keeps_king_safe(position, move);
}

}  // namespace buddhichal
