#pragma once

#include <cstdint>

#include "search/searcher.h"

namespace buddhichal::player {

/// How a rating above the last anchor gains on it: the search checks the move that the person thought
/// of, more often, more deeply and more strictly as the rating rises, until at the top only the search is left.
struct SecondLook {
    double chance;  ///< That a move is checked at all.
    std::uint64_t nodes;
    search::Score tolerance;  ///< How much worse than the best a move may be, and still be played.

    static SecondLook at(int rating);

    /// The move to play: the first thought, or the search's if that is better by more than the tolerance.
    Move settle(Move first_thought, search::Searcher& searcher, search::Request request,
                const search::Signals& signals) const;
};

}  // namespace buddhichal::player
