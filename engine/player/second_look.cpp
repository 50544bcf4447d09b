#include "player/second_look.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "player/strength.h"
#include "skill/anchors.h"

namespace buddhichal::player {
namespace {

constexpr int points_per_rung = 200;

/// From the last anchor up. Matches have spaced them about evenly.
constexpr std::array<SecondLook, 6> rungs{{
    {.chance = 0, .nodes = 1'000, .tolerance = 200},
    {.chance = 0.85, .nodes = 1'600, .tolerance = 130},
    {.chance = 1, .nodes = 4'000, .tolerance = 80},
    {.chance = 1, .nodes = 12'000, .tolerance = 40},
    {.chance = 1, .nodes = 50'000, .tolerance = 12},
    {.chance = 1, .nodes = 400'000, .tolerance = 0},
}};
static_assert(skill::anchors.back().rating + points_per_rung * (rungs.size() - 1) == highest_rating);

}  // namespace

SecondLook SecondLook::at(int rating) {
    const double height = std::max(rating - skill::anchors.back().rating, 0) / double{points_per_rung};
    const SecondLook& below = rungs[static_cast<std::size_t>(std::floor(height))];
    const SecondLook& above = rungs[static_cast<std::size_t>(std::ceil(height))];
    const double share = height - std::floor(height);
    const double growth = static_cast<double>(above.nodes) / static_cast<double>(below.nodes);
    return {std::lerp(below.chance, above.chance, share),
            static_cast<std::uint64_t>(static_cast<double>(below.nodes) * std::pow(growth, share)),
            static_cast<search::Score>(std::lerp(below.tolerance, above.tolerance, share))};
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
