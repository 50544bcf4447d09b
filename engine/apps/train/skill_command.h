#pragma once

#include <cstdint>
#include <string>

#include "base/result.h"
#include "training/policy/calibration.h"
#include "training/policy/policy_trainer.h"

namespace buddhichal::apps {

/// Fits the skill model to people's games.
struct SkillCommand {
    std::string games_file;
    std::string output;
    std::string start_model;  ///< If set, its network is kept, and only the temperatures are fitted.
    int only_rating = 0;      ///< If set, the other anchors keep their temperatures.
    std::uint64_t most_moves = 1'200'000;
    training::PolicySettings training;
    training::CalibrationSettings calibration;

    Status run() const;
};

}  // namespace buddhichal::apps
