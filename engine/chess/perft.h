#pragma once

#include <atomic>
#include <cstdint>
#include <functional>
#include <optional>

#include "chess/position.h"

namespace buddhichal {

/// Bounds the recursion. Only positions with forced moves can be counted anywhere near this deep.
inline constexpr int deepest_perft = 64;

/// The number of legal move sequences of exactly `depth` plies.
std::uint64_t perft(const Position& position, int depth);

/// Reports the count below each legal move and returns their sum, or nothing if `stop` cut it short.
std::optional<std::uint64_t> perft_divide(const Position& position, int depth, const std::atomic<bool>& stop,
                                          const std::function<void(Move, std::uint64_t)>& report);

}  // namespace buddhichal
