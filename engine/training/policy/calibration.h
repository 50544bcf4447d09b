#pragma once

#include <cstddef>
#include <memory>
#include <span>

#include "nnue/network.h"
#include "skill/model.h"
#include "training/policy/rated_game.h"

namespace buddhichal::training {

struct CalibrationSettings {
    std::size_t choices = 20'000;  ///< The most to judge for each anchor.
    std::uint64_t nodes = 1500;    ///< For each move that is judged.
    int threads = 1;
};

struct Calibration {
    float temperature = 0;
    std::size_t choices = 0;  ///< With none, the temperature is only a guess.
    double same_move = 0;     ///< How often the anchor then plays what the person did.
};

/// Finds the temperature at which the anchor keeps as much winning chance as people of its rating did
/// in the same positions of their rapid games. The engine's search is the judge.
Calibration calibrate(const skill::PolicyNetwork& network, const skill::Anchor& anchor,
                      std::span<const RatedGame> games, const std::shared_ptr<const nnue::Network>& evaluation_network,
                      const CalibrationSettings& settings);

}  // namespace buddhichal::training
