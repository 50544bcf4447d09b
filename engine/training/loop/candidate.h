#pragma once

#include "training/loop/stages.h"

namespace buddhichal::training {

struct Candidate {
    nnue::Network network;
    double reference_loss;
    std::vector<EpochReport> epochs;
};

/// Trains one network on all the games within the budget, and one on those of the newer half of their generations,
/// in case the old ones no longer help. The one with the lower loss on the reference set is the candidate.
Result<Candidate> choose_candidate(const StageContext& context);

}  // namespace buddhichal::training
