#pragma once

#include "search/node.h"

namespace buddhichal::search {

enum class Verdict { Search, Skip, SkipAllQuiet };

/// Whether a move deserves a search, given that an earlier one already avoids being mated.
Verdict judge_move(const Node& node, const Candidate& candidate);

}  // namespace buddhichal::search
