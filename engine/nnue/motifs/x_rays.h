#pragma once

#include "nnue/motifs/survey.h"

namespace buddhichal::nnue::motif {

/// How soon a piece that blocks an x-ray may be gone, from 0 to 2.
class Tension {
public:
    /// Ours is a pawn that is stuck, any other piece, or a pawn that can capture. Theirs is defended by a pawn, is not,
    /// or is outnumbered or attacked by a pawn.
    BUDDHICHAL_INLINE explicit Tension(const Survey& side) {
        const Bitboard enemies = side.board.pieces(them);
        const Bitboard stuck = side.our_pawns & shift(side.board.occupied(), forward(them));
        high_ = (side.our_pawns & pawn_attacks(them, enemies)) |
                (enemies & (side.ours.by_type[Pawn] | (side.ours.twice & ~side.theirs.twice)));
        some_ = high_ | ~(stuck | (enemies & side.theirs.by_type[Pawn]));
    }

    BUDDHICHAL_INLINE int at(Square square) const { return contains(some_, square) + contains(high_, square); }

private:
    Bitboard some_;
    Bitboard high_;
};

template <PieceType Slider>
BUDDHICHAL_INLINE void note_x_rays_of(const Survey& side, const Tension& tension) {
    const Board& board = side.board;
    const Control& theirs = side.theirs;
    const Bitboard targets = board.pieces(them) & ~(side.their_pawns & theirs.by_type[Pawn]);
    for (const Square slider : SquaresOf(board.pieces(us, Slider))) {
        const Bitboard hidden = board.occupied() & ~side.reach[slider];
        for (const Square target : SquaresOf(piece_attacks(Slider, slider, hidden) & hidden & targets)) {
            const Square blocker = first_square(between(slider, target) & board.occupied());
            side.note(x_ray(index_of(Slider) - index_of(Bishop), side.types.at(target),
                            contains(board.pieces(us), blocker), side.types.at(blocker),
                            contains(theirs.once, target) + contains(theirs.twice | theirs.by_type[Pawn], target),
                            tension.at(blocker)));
        }
    }
}

BUDDHICHAL_INLINE void note_x_rays(const Survey& side) {
    const Tension tension(side);
    note_x_rays_of<Bishop>(side, tension);
    note_x_rays_of<Rook>(side, tension);
    note_x_rays_of<Queen>(side, tension);
}

}  // namespace buddhichal::nnue::motif
