#pragma once

#include <cstdint>

#include "training/datagen/game_record.h"

namespace buddhichal::training {

/// After more plies without a capture or a pawn move, scores fade by a count that the network does not see.
inline constexpr int most_idle_plies = 20;

/// Quiet and undecided: the network is never asked about positions in the middle of an exchange.
bool is_trainable(const Position& position, ScoredMove played);

std::uint64_t count_trainable(const GameRecord& game);

}  // namespace buddhichal::training
