#pragma once

#include <vector>

#include "skill/feature_extractor.h"
#include "skill/policy_network.h"

namespace buddhichal::skill {

/// A position's legal moves as the policy network sees them, which can be asked about any person.
class Prediction {
public:
    /// Both must outlive it, and there must be a legal move.
    Prediction(const PolicyNetwork& network, const Timeline& timeline);

    /// The share of such people who play the move.
    float share_of(Move move, Person person) const;

private:
    const PolicyNetwork& network_;
    FeatureExtractor extractor_;
    std::vector<Move> moves_;
    std::vector<Inputs> inputs_;
};

}  // namespace buddhichal::skill
