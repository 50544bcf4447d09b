#pragma once

#include <vector>

#include "base/clock.h"
#include "chess/timeline.h"
#include "search/limits.h"

namespace buddhichal::search {

class Tablebases;

/// What to search, and for how long.
struct Request {
    Timeline timeline{};
    Limits limits{};
    /// Legal moves to choose among. Empty means all.
    std::vector<Move> only_moves{};
    int line_count = 1;
    /// When the clock began to run. Unset means when the search begins.
    std::optional<Instant> start{};
    const Tablebases* tablebases = nullptr;

    /// Each move that may be chosen, once.
    MoveList allowed_moves() const;
};

}  // namespace buddhichal::search
