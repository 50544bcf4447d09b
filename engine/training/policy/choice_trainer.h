#pragma once

#include <cstdint>
#include <functional>

#include "base/result.h"
#include "skill/choice_network.h"
#include "training/policy/rated_game.h"

namespace buddhichal::training {

struct ChoiceSettings {
    int epochs = 6;
    double learning_rate = 0.004;
    double weight_decay = 0.4;
    std::uint64_t seed = 1;
    int threads = 1;
};

struct ChoiceEpoch {
    int epoch = 0;
    double training_loss = 0;
    double validation_loss = 0;
    double validation_hits = 0;  ///< The share of choices in which it likes the person's move best.
};

struct ChoiceListener {
    std::function<void(std::uint64_t done, std::uint64_t planned)> on_progress;
    std::function<void(const ChoiceEpoch&)> on_epoch;
};

Result<skill::ChoiceNetwork> train_choices(const SplitGames& games, const ChoiceSettings& settings,
                                           const ChoiceListener& listener);

}  // namespace buddhichal::training
