#pragma once

// Distances along files and ranks, by which a hunt for a bare king measures its progress.

#include <cstdlib>

#include "chess/square.h"

namespace buddhichal {

inline int rook_steps(Square from, Square to) {
    return std::abs(file_of(from) - file_of(to)) + std::abs(rank_of(from) - rank_of(to));
}

/// From 0 in the centre to 6 in a corner.
inline int steps_from_centre(Square square) {
    return (std::abs(2 * file_of(square) - 7) + std::abs(2 * rank_of(square) - 7)) / 2 - 1;
}

}  // namespace buddhichal
