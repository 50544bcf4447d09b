#pragma once

#include <cstdint>
#include <string>

#include "training/datagen/self_play.h"
#include "training/loop/reference_set.h"
#include "training/match/match.h"
#include "training/nnue/trainer.h"

namespace buddhichal::training {

/// What a folder's `settings` file says.
struct LoopSettings {
    SelfPlaySettings play;
    ReferenceSettings reference;
    TrainingSettings fit;
    MatchSettings match;
    /// A generation plays at least this share of all positions before it. A smaller step would be too small to
    /// confirm, and its fit would outlast its games.
    std::uint64_t growth_percent = 0;
    std::uint64_t window = 0;  ///< The most generations that a candidate learns from.
    std::uint64_t disk_bytes = 0;

    // As they were written, for the log.
    std::string fit_options;
    std::string match_options;
};

}  // namespace buddhichal::training
