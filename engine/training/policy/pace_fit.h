#pragma once

#include <optional>
#include <span>

#include "skill/pace.h"
#include "training/policy/rated_game.h"

namespace buddhichal::training {

struct PaceFit {
    skill::Pace pace;
    std::size_t moves = 0;
    double explained = 0;  ///< The share of the variance.
};

/// Nothing if too few of the games' moves have their clocks.
std::optional<PaceFit> fit_pace(const skill::PolicyNetwork& policy, std::span<const RatedGame> games, int threads);

}  // namespace buddhichal::training
