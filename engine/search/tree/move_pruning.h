#pragma once

#include "search/tree/node.h"

namespace buddhichal::search {

enum class Pruning { None, Skip, SkipAllQuiet };

/// Whether a move deserves a search, given that an earlier one already avoids being mated.
Pruning prune_move(const Node& node, const Candidate& candidate);

}  // namespace buddhichal::search
