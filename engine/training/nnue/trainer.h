#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <vector>

#include "base/result.h"
#include "base/system/files.h"
#include "nnue/network.h"
#include "training/nnue/epoch_report.h"
#include "training/nnue/optimiser.h"
#include "training/nnue/sample.h"

namespace buddhichal::training {

struct TrainingSettings {
    nnue::Shape shape;
    std::shared_ptr<const nnue::Network> start{};  ///< To go on from, instead of random weights.
    /// The share of each weight's change that is taken back at the end, since `start` has learnt from other games.
    double shrinkage = 0;
    TargetBlend blend;
    bool uses_inner_nodes = false;
    OptimiserSettings optimiser;
    int epochs = 10;
    std::uint64_t seed = 1;
    /// About this many samples, of 32 bytes each, are in memory at a time.
    std::size_t samples_in_memory = std::size_t{1} << 20;

    Status check() const;
};

struct TrainingListener {
    std::function<void(std::uint64_t samples_seen, std::uint64_t planned_samples)> on_progress;
    std::function<void(const EpochReport&)> on_epoch;
    /// Called now and then while the games are read, before the first `on_progress`.
    std::function<void()> on_reading{};
};

/// A little over the number of samples in the files.
Result<std::uint64_t> estimate_samples(const std::vector<Path>& game_files);

/// Fits a network to the games. Shuffled samples are kept in `scratch_folder` meanwhile. The
/// win, draw and loss model is that of the start, or else fitted to the last file, which should be the newest.
Result<nnue::Network> train(const std::vector<Path>& game_files, const Path& scratch_folder,
                            const TrainingSettings& settings, const TrainingListener& listener);

}  // namespace buddhichal::training
