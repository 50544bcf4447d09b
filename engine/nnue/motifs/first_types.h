#pragma once

#include "base/compiler.h"
#include "chess/bitboard.h"
#include "chess/piece.h"

namespace buddhichal::nnue::motif {

/// For each square, the first type whose set holds it, or else the king. The types' numbers are kept as three planes of
/// bits, since nothing foretells the answer to a branch.
class FirstTypes {
public:
    BUDDHICHAL_INLINE explicit FirstTypes(const ByPieceType<Bitboard>& sets) {
        using enum PieceType;
        const Bitboard up_to_knight = sets[Pawn] | sets[Knight];
        const Bitboard up_to_bishop = up_to_knight | sets[Bishop];
        const Bitboard up_to_rook = up_to_bishop | sets[Rook];
        ones_ = (sets[Knight] & ~sets[Pawn]) | (sets[Rook] & ~up_to_bishop) | ~(up_to_rook | sets[Queen]);
        twos_ = up_to_rook & ~up_to_knight;
        fours_ = ~up_to_rook;
    }

    BUDDHICHAL_INLINE int at(Square square) const {
        return contains(ones_, square) + 2 * contains(twos_, square) + 4 * contains(fours_, square);
    }

private:
    Bitboard ones_;
    Bitboard twos_;
    Bitboard fours_;
};

}  // namespace buddhichal::nnue::motif
