#pragma once

#include <array>
#include <cstdint>

#include "chess/bitboard.h"

namespace buddhichal::search::prior {

/// A number below 256 for each square, summed from sets of squares. One lookup then stands for a test of each set.
class SquareSums {
public:
    BUDDHICHAL_INLINE SquareSums& add(Bitboard squares, unsigned worth = 1) {
        for (std::size_t file = 0; file < files_.size(); ++file)
            files_[file] += (squares >> file & file_squares(0)) * worth;
        return *this;
    }

    BUDDHICHAL_INLINE std::uint8_t at(Square square) const {
        return static_cast<std::uint8_t>(files_[static_cast<std::size_t>(file_of(square))] >> 8 * rank_of(square));
    }

private:
    std::array<std::uint64_t, 8> files_{};  ///< A byte for each rank.
};

}  // namespace buddhichal::search::prior
