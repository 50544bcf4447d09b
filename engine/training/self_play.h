#pragma once

#include <cstdint>
#include <functional>
#include <memory>

#include "base/files.h"
#include "base/random.h"
#include "search/searcher.h"
#include "training/game_record.h"

namespace buddhichal::training {

struct SelfPlaySettings {
    std::uint64_t positions = 1'000'000;  ///< Trainable positions that the file is to hold in the end.
    std::uint64_t nodes_per_move = 500;
    int threads = 1;
    std::uint64_t seed = 1;
};

struct SelfPlayProgress {
    std::uint64_t games = 0;
    std::uint64_t positions = 0;
    /// The part of the file that this run has added, and the nodes that it took.
    std::uint64_t new_positions = 0;
    std::uint64_t new_nodes = 0;
};

struct PlayedGame {
    GameRecord record;
    std::uint64_t nodes = 0;
};

/// The same numbers give the same game.
PlayedGame play_game(search::Searcher& searcher, std::uint64_t nodes_per_move, Random random);

/// Adds games to the file until it holds enough positions. `report` hears of each game, from one
/// thread at a time.
Result<SelfPlayProgress> self_play(const Path& path, const std::shared_ptr<const eval::Network>& network,
                                   const SelfPlaySettings& settings,
                                   const std::function<void(const SelfPlayProgress&)>& report);

}  // namespace buddhichal::training
