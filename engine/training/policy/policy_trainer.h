#pragma once

#include <cstdint>
#include <functional>

#include "base/result.h"
#include "skill/policy_network.h"
#include "training/policy/rated_game.h"

namespace buddhichal::training {

struct PolicySettings {
    int epochs = 6;
    double learning_rate = 0.004;
    double weight_decay = 0.4;
    std::uint64_t seed = 1;
    int threads = 1;
};

struct PolicyEpoch {
    int epoch = 0;
    double training_loss = 0;
    double validation_loss = 0;
    double validation_hits = 0;  ///< The share of choices in which it likes the person's move best.
};

struct PolicyListener {
    std::function<void(std::uint64_t done, std::uint64_t planned)> on_progress;
    std::function<void(const PolicyEpoch&)> on_epoch;
};

Result<skill::PolicyNetwork> train_policy(const SplitGames& games, const PolicySettings& settings,
                                          const PolicyListener& listener);

}  // namespace buddhichal::training
