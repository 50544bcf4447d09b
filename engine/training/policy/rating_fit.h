#pragma once

// Fits the weights of `skill::rating_shown_by`.

#include <functional>
#include <span>
#include <vector>

#include "base/result.h"
#include "skill/rating_estimate.h"
#include "training/policy/rated_game.h"

namespace buddhichal::training {

/// One side of one game.
struct RatedSigns {
    skill::RatingSigns signs{};
    skill::Person player{};
};

std::vector<RatedSigns> signs_of(std::span<const RatedGame> games, const skill::Model& model, int threads);

/// The means of random groups of 20, each of like rating and clock. Every 100 points get as many, if they have the
/// games.
std::vector<RatedSigns> means_of_twenty(std::span<const RatedSigns> sides);

/// By least squares.
skill::RatingSigns fit_rating_weights(std::span<const RatedSigns> groups);

struct RatingErrors {
    double mean_absolute = 0;
    double root_mean_square = 0;
};

RatingErrors errors_of(std::span<const RatedSigns> groups,
                       const std::function<double(const skill::RatingSigns&)>& estimate);

}  // namespace buddhichal::training
