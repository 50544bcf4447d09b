#pragma once

#include "eval/nnue/features/side_view.h"

namespace buddhichal::nnue::feature {

template <PieceType Type>
void add_mobility(const SideView& side, FeatureWriter& out, Square square, Bitboard attacks) {
    constexpr Bitboard their_half = front_span(us, rank_squares(us, 3));
    const SideAttacks& theirs = side.theirs;
    const Bitboard moves = attacks & ~side.board.pieces(us);
    out.add(mobility(Type, count(moves & ~theirs.by_lesser_than(Type))));

    const Bitboard supported = Type == Queen ? 0 : side.ours.twice & ~theirs.by_type[Pawn];
    const Bitboard safe = moves & (~theirs.all | supported);
    out.add(activity(Type, count(safe), count(safe & their_half), defence_of(square, side.ours),
                     contains(theirs.all, square), count(moves & side.king_zone)));
}

/// The features that relate a piece to the pawn structure: outposts, bishop colour and rook files.
template <PieceType Type>
void add_placement(const SideView& side, FeatureWriter& out, Square square) {
    if constexpr (Type == Knight || Type == Bishop) {
        const Bitboard outposts =
            front_span(us, rank_squares(us, 2)) & ~shift_sideways(front_span(them, side.their_pawns));
        out.add_if(contains(outposts, square),
                   outpost(Type == Bishop, rank_of(square), contains(side.ours.by_type[Pawn], square)));
    }
    if constexpr (Type == Bishop) {
        const Bitboard colour = same_colour_squares(square);
        const Bitboard their_bishops = side.board.pieces(them, Bishop);
        out.add(bishop_colour(count(side.our_pawns & colour), (their_bishops & colour) != 0,
                              (their_bishops & ~colour) != 0));
    }
    if constexpr (Type == Rook) {
        const Bitboard file = file_squares(file_of(square));
        out.add(rook_file((side.our_pawns & file) != 0, (side.their_pawns & file) != 0));
    }
}

}  // namespace buddhichal::nnue::feature
