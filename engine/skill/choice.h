#pragma once

#include <span>
#include <vector>

#include "base/random.h"
#include "chess/timeline.h"
#include "skill/model.h"

namespace buddhichal::skill {

struct Candidate {
    Move move;
    float logit;
};

using Candidates = std::vector<Candidate>;

/// The moves that catch the eye of a person with this rating, the likeliest first. `moves` must be
/// legal, and not empty.
Candidates notice(const PolicyNetwork& network, const Timeline& timeline, std::span<const Move> moves, int rating);

/// What the anchor's looking ahead adds to the logarithm of each candidate's odds.
std::vector<float> leanings_of(const Timeline& timeline, const Candidates& candidates, const Anchor& anchor);

/// A move as a person of the rating would choose it. Ratings past the last anchor count as that one.
Move choose_move(const Model& model, const Timeline& timeline, std::span<const Move> moves, int rating, Random& random);

}  // namespace buddhichal::skill
