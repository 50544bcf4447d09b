#pragma once

#include <optional>
#include <string>

#include "training/nnue/trainer.h"

namespace CLI {
class App;
}

namespace buddhichal::apps {

/// How to train: the options that `fit` shares with the loop's `fit_options` setting.
struct FitOptions {
    std::string start_network;  ///< Empty means random weights.
    std::optional<int> width;   ///< By default that of the start, as are the buckets.
    std::optional<int> buckets;
    training::TrainingSettings settings;

    void describe(CLI::App& app);

    /// Reads the network to start from, whose path may be relative to `folder`.
    Result<training::TrainingSettings> resolve(const Path& folder) const;
};

}  // namespace buddhichal::apps
