#include "search/ordering/quiet_threats.h"

namespace buddhichal::search {
namespace {

using enum PieceType;

/// The squares from which a piece of this type would attack any of `targets`.
template <PieceType Type>
Bitboard squares_attacking_any(Bitboard targets, Bitboard occupied) {
    Bitboard squares = 0;
    for (const Square target : SquaresOf(targets)) squares |= piece_attacks(Type, target, occupied);
    return squares;
}

}  // namespace

bool has_threatened_piece(const Position& position, const AttackMaps& maps) {
    const Color us = position.side_to_move();
    Bitboard pieces = 0;
    for (const PieceType type : {Knight, Bishop, Rook, Queen})
        pieces |= maps.side_attacks[~us].by_lesser_than(type) & position.board().pieces(us, type);
    return pieces != 0;
}

QuietThreats::QuietThreats(const Position& position, const SideAttacks& theirs)
    : checking_(checking_squares(position.board())), safe_(~theirs.all) {
    const Board& board = position.board();
    const Bitboard occupied = board.occupied();
    const Color them = ~position.side_to_move();
    const Bitboard rooks = board.pieces(them, Rook);
    const Bitboard queens = board.pieces(them, Queen);

    for (const PieceType type : {Knight, Bishop, Rook, Queen})
        threatened_by_lesser_[type] = theirs.by_lesser_than(type);

    // A pawn is cheap enough that its attack counts even from an attacked square.
    threatening_[Pawn] = pawn_attacks(them, board.pieces(them) & ~board.pieces(Pawn));
    threatening_[Knight] = safe_ & squares_attacking_any<Knight>(rooks | queens, occupied);
    threatening_[Bishop] = safe_ & squares_attacking_any<Bishop>(rooks, occupied);

    const Bitboard loose = board.pieces(them) & safe_ & ~board.pieces(King);
    attacking_loose_[Knight] = safe_ & squares_attacking_any<Knight>(loose, occupied);
    attacking_loose_[Bishop] = safe_ & squares_attacking_any<Bishop>(loose, occupied);
    attacking_loose_[Rook] = safe_ & squares_attacking_any<Rook>(loose, occupied);
    attacking_loose_[Queen] = attacking_loose_[Bishop] | attacking_loose_[Rook];
    attacking_loose_[King] = squares_attacking_any<King>(loose, occupied);
}

}  // namespace buddhichal::search
