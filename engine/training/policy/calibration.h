#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <span>

#include "nnue/network.h"
#include "skill/model.h"
#include "training/policy/rated_game.h"

namespace buddhichal::training {

struct CalibrationSettings {
    std::size_t choices = 10'000;  ///< The most to judge for each anchor.
    std::uint64_t nodes = 1500;    ///< For each move that is judged.
    int threads = 1;
};

struct Calibration {
    skill::Style style;
    std::size_t choices = 0;
    double same_move = 0;  ///< How often the anchor then plays what the person did.
};

/// Finds the style in which a rating keeps as much winning chance as its people did in the same positions of their
/// rapid games, and most often plays their move. The engine's search is the judge. Nothing if there are no such games.
std::optional<Calibration> calibrate(const skill::Model& model, int rating, std::span<const RatedGame> games,
                                     const std::shared_ptr<const nnue::Network>& judge_network,
                                     const CalibrationSettings& settings);

}  // namespace buddhichal::training
