#include "player/second_look.h"

#include <algorithm>
#include <cmath>

#include "player/strength.h"
#include "skill/anchors.h"

namespace buddhichal::player {
namespace {

constexpr double fewest_nodes = 400;
constexpr double most_nodes = 400'000;
constexpr double widest_tolerance = 300;
/// The share of the way to the top from which every move is checked.
constexpr double always_checked = 0.4;

}  // namespace

SecondLook SecondLook::at(int rating) {
    constexpr int start = skill::anchors.back().rating;
    const double progress = std::max(rating - start, 0) / double{highest_rating - start};
    return {
        std::min(progress / always_checked, 1.0),
        static_cast<std::uint64_t>(fewest_nodes * std::pow(most_nodes / fewest_nodes, progress * std::sqrt(progress))),
        static_cast<search::Score>(widest_tolerance * (1 - progress) * (1 - progress))};
}

Move SecondLook::settle(Move first_thought, search::Searcher& searcher, search::Request request,
                        const search::Signals& signals) const {
    request.line_count = 1;
    request.limits.nodes = std::min(request.limits.nodes.value_or(nodes), nodes);
    const search::Answer best = searcher.search(request, signals);
    if (best.best == first_thought || tolerance == 0 || search::is_decisive(best.score)) return best.best;

    // A search that the clock cuts off at once tells nothing about the first thought.
    request.only_moves = {first_thought};
    request.limits.nodes = best.nodes / 2;
    const search::Answer thought = searcher.search(request, signals);
    const bool was_checked = 4 * thought.nodes >= best.nodes;
    return was_checked && thought.score >= best.score - tolerance ? first_thought : best.best;
}

}  // namespace buddhichal::player
