#pragma once

#include <cstdint>
#include <optional>

#include "training/loop/folder.h"

namespace buddhichal::training {

/// What a generation has cost and yielded so far, as its `progress.json` holds it.
struct Progress {
    double seconds = 0;  ///< Of work, so without pauses.
    std::uint64_t self_play_positions = 0;
    std::uint64_t match_positions = 0;
    std::optional<double> reference_loss;  ///< The candidate's.

    // Of the latest stage, in its own unit.
    Stage stage = Stage::Play;
    std::uint64_t done = 0;
    std::uint64_t total = 0;
    double pace = 0;  ///< For each second. 0 until it is known.

    /// All zero if there is no such file.
    static Result<Progress> load(const Path& path);
    Status save(const Path& path) const;
};

}  // namespace buddhichal::training
