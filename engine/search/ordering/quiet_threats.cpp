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

/// For each piece type, the squares that a less valuable enemy piece attacks.
ByPieceType<Bitboard> squares_threatened_by_lesser(const SideAttacks& theirs) {
    ByPieceType<Bitboard> squares{};
    squares[Knight] = squares[Bishop] = theirs.by_type[Pawn];
    squares[Rook] = squares[Bishop] | theirs.by_type[Knight] | theirs.by_type[Bishop];
    squares[Queen] = squares[Rook] | theirs.by_type[Rook];
    return squares;
}

}  // namespace

bool has_threatened_piece(const Position& position, const AttackMaps& maps) {
    const Color us = position.side_to_move();
    const ByPieceType<Bitboard> squares = squares_threatened_by_lesser(maps.side_attacks[~us]);
    Bitboard pieces = 0;
    for (const PieceType type : {Knight, Bishop, Rook, Queen})
        pieces |= squares[type] & position.board().pieces(us, type);
    return pieces != 0;
}

QuietThreats::QuietThreats(const Position& position, const SideAttacks& theirs)
    : threatened_by_lesser_(squares_threatened_by_lesser(theirs)),
      checking_(checking_squares(position.board())),
      safe_(~theirs.all) {
    const Board& board = position.board();
    const Bitboard occupied = board.occupied();
    const Color them = ~position.side_to_move();
    const Bitboard rooks = board.pieces(them, Rook);
    const Bitboard queens = board.pieces(them, Queen);

    threatening_[Pawn] = safe_ & pawn_attacks(them, board.pieces(them) & ~board.pieces(Pawn));
    threatening_[Knight] = safe_ & squares_attacking_any<Knight>(rooks | queens, occupied);
    threatening_[Bishop] = safe_ & squares_attacking_any<Bishop>(rooks, occupied);
}

}  // namespace buddhichal::search
