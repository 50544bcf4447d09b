#pragma once

#include "nnue/network.h"
#include "skill/ladder.h"
#include "skill/pace.h"
#include "skill/policy/policy_network.h"

namespace buddhichal::skill {

/// All that is fitted to people's games.
struct Model {
    PolicyNetwork policy;
    PolicyNetwork reranker;
    /// The one that the reranker was fitted with. The engine's own may change, and this stays.
    nnue::Network evaluation;
    AnchorStyles styles{};
    Pace pace{};
};

}  // namespace buddhichal::skill
