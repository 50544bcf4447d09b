#pragma once

#include "nnue/motifs/survey.h"

namespace buddhichal::nnue::motif {

/// `denied` are the squares that something cheaper attacks.
template <PieceType Type>
BUDDHICHAL_INLINE void note_mobility(const Survey& side, Square square, Bitboard denied) {
    constexpr Bitboard their_half = ahead_of(us, rank_squares(us, 3));
    const Bitboard moves = side.reach[square] & ~side.board.pieces(us);
    side.note(mobility(index_of(Type) - 1, count(moves & ~denied)));

    const Bitboard supported = Type == Queen ? 0 : side.ours.twice & ~side.theirs.by_type[Pawn];
    const Bitboard safe = moves & (~side.theirs.once | supported);
    side.note(activity(index_of(Type) - 1, count(safe), count(safe & their_half),
                       contains(side.ours.once, square) + contains(side.ours.by_type[Pawn], square),
                       contains(side.theirs.once, square), count(moves & side.king_zone)));
}

BUDDHICHAL_INLINE void note_minor_pieces(const Survey& side) {
    const Bitboard knights = side.board.pieces(us, Knight);
    const Bitboard bishops = side.board.pieces(us, Bishop);
    for (const Square knight : SquaresOf(knights)) note_mobility<Knight>(side, knight, side.theirs.by_type[Pawn]);
    for (const Square bishop : SquaresOf(bishops)) {
        note_mobility<Bishop>(side, bishop, side.theirs.by_type[Pawn]);
        const Bitboard colour = coloured_like(bishop);
        const Bitboard rivals = side.board.pieces(them, Bishop);
        side.note(bishop_colour(count(side.our_pawns & colour), (rivals & colour) != 0, (rivals & ~colour) != 0));
    }
    const Bitboard outposts = ahead_of(us, rank_squares(us, 2)) & ~beside(ahead_of(them, side.their_pawns));
    for (const Square square : SquaresOf((knights | bishops) & outposts))
        side.note(outpost(contains(bishops, square), rank_of(square), contains(side.ours.by_type[Pawn], square)));
}

BUDDHICHAL_INLINE void note_major_pieces(const Survey& side) {
    const Control& theirs = side.theirs;
    const Bitboard denied = theirs.by_type[Pawn] | theirs.by_type[Knight] | theirs.by_type[Bishop];
    for (const Square rook : SquaresOf(side.board.pieces(us, Rook))) {
        note_mobility<Rook>(side, rook, denied);
        const Bitboard file = file_squares(file_of(rook));
        side.note(rook_file((side.our_pawns & file) != 0, (side.their_pawns & file) != 0));
    }
    for (const Square queen : SquaresOf(side.board.pieces(us, Queen)))
        note_mobility<Queen>(side, queen, denied | theirs.by_type[Rook]);
}

}  // namespace buddhichal::nnue::motif
