#pragma once

// The move prior: how likely each quiet move of a position is to be the best of them, as the engine's own games have
// taught. It orders the moves, and tells the search which to reduce and to prune.

#include <array>
#include <cstdint>

#include "chess/position.h"
#include "search/prior/blocks.h"

namespace buddhichal::search::prior {

/// It is a network with one layer of so many ReLU neurons. The first half count for a move, and the others against.
inline constexpr std::size_t width = 16;

/// Logits and surprises are logarithms to base 2, and this many make one bit.
inline constexpr int one_bit = 256;
inline constexpr int largest_logit = 22 * one_bit;  ///< Either way.

using Neurons = std::array<std::int16_t, width>;
using Weights = std::array<Neurons, input_count>;

extern const Weights built_in_weights;

struct RatedMove {
    Move move;
    std::int16_t surprise;  ///< One bit for each halving of its chance.
};

using RatedMoves = FixedList<RatedMove, most_moves>;

/// Fills the list with all legal quiet moves.
void rate_quiet_moves(const Position& position, const AttackMaps& maps, RatedMoves& moves,
                      const Weights& weights = built_in_weights);

}  // namespace buddhichal::search::prior
