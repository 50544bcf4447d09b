#pragma once

#include <span>

#include "skill/calculation.h"
#include "skill/model.h"

namespace buddhichal::skill {

/// What people do in a position: a glance, a calculation of the moves that stand out, and the reranker's word on both.
struct Prediction {
    Calculation calculation;
    Shares shares;  ///< Of all the moves.
};

/// Takes a few milliseconds. `moves` must be legal, and not empty.
Prediction predict(const Model& model, const Timeline& timeline, std::span<const Move> moves, Person person);

}  // namespace buddhichal::skill
