#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "base/result.h"
#include "base/system/files.h"
#include "nnue/network.h"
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

/// Mean losses. The validation games are never trained on.
struct EpochReport {
    int epoch = 0;
    double training_loss = 0;
    double validation_loss = 0;
};

std::string to_text(const EpochReport& report, int epochs);

/// A heading, and a line for each epoch, with tabs between the fields.
std::string loss_log_of(const std::vector<EpochReport>& epochs);

struct TrainingListener {
    std::function<void(std::uint64_t samples_seen, std::uint64_t planned_samples)> on_progress;
    std::function<void(const EpochReport&)> on_epoch;
    /// Called now and then while the games are read, before the first `on_progress`.
    std::function<void()> on_reading{};
};

/// A little over the number of samples in the files.
Result<std::uint64_t> estimate_samples(const std::vector<Path>& game_files);

/// Trains a new network on the games. Shuffled samples are kept in `scratch_folder` meanwhile. The
/// win, draw and loss model is that of the start, or else fitted to the last file, which should be the newest.
Result<nnue::Network> train(const std::vector<Path>& game_files, const Path& scratch_folder,
                            const TrainingSettings& settings, const TrainingListener& listener);

}  // namespace buddhichal::training
