#pragma once

#include <span>
#include <vector>

#include "chess/timeline.h"

namespace buddhichal::skill {

/// The most that a move is said to cost. Missing a mate, or allowing one, costs this much.
inline constexpr float greatest_regret = 5;

/// Calculates as people do, by counting material at the end of short lines. For each move it returns
/// how many pawns worse it turns out than the best of them. It uses neither the network nor the main
/// search, so the levels stay as they are when those improve, and it looks less far where `plies`
/// would take more than `most_positions`.
std::vector<float> regrets_of(const Timeline& timeline, std::span<const Move> moves, int plies, int most_positions);

}  // namespace buddhichal::skill
