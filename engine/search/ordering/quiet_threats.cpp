#include "search/ordering/quiet_threats.h"

namespace buddhichal::search {
namespace {

using enum PieceType;

/// The squares that pieces of this type would attack from the given ones, and so those from which they would attack
/// these.
template <PieceType Type>
Bitboard in_reach_of(Bitboard squares, Bitboard occupied) {
    Bitboard reach = 0;
    for (const Square square : SquaresOf(squares)) reach |= piece_attacks(Type, square, occupied);
    return reach;
}

}  // namespace

bool gives_plain_check(const Position& position, Move move) {
    const Board& board = position.board();
    const Color them = ~position.side_to_move();
    const PieceType mover = type_of(position.piece_on(move.from()));
    const Square king = board.king(them);
    if (mover == Pawn) return contains(pawn_attacks(them, bit(king)), move.to());
    return mover != King && contains(piece_attacks(mover, king, board.occupied()), move.to());
}

QuietThreats::QuietThreats(const Position& position) {
    const Board& board = position.board();
    const Bitboard occupied = board.occupied();
    const Color them = ~position.side_to_move();
    const Bitboard rooks = board.pieces(them, Rook);
    const Bitboard queens = board.pieces(them, Queen);

    dangerous_[Knight] = dangerous_[Bishop] = pawn_attacks(them, board.pieces(them, Pawn));
    dangerous_[Rook] = dangerous_[Bishop] | in_reach_of<Knight>(board.pieces(them, Knight), occupied) |
                       in_reach_of<Bishop>(board.pieces(them, Bishop), occupied);
    dangerous_[Queen] = dangerous_[Rook] | in_reach_of<Rook>(rooks, occupied);

    const Bitboard safe = ~position.threats().attacked;
    const Square king = board.king(them);
    checking_[Pawn] = safe & pawn_attacks(them, bit(king));
    checking_[Knight] = safe & knight_attacks(king);
    checking_[Bishop] = safe & bishop_attacks(king, occupied);
    checking_[Rook] = safe & rook_attacks(king, occupied);
    checking_[Queen] = checking_[Bishop] | checking_[Rook];

    harassing_[Pawn] = safe & pawn_attacks(them, board.pieces(them) & ~board.pieces(Pawn));
    harassing_[Knight] = safe & in_reach_of<Knight>(rooks | queens, occupied);
    harassing_[Bishop] = safe & in_reach_of<Bishop>(rooks, occupied);
}

}  // namespace buddhichal::search
