#include "skill/ladder.h"

#include <algorithm>
#include <cmath>
#include <functional>

namespace buddhichal::skill {
namespace {

struct Step {
    int rating;
    float heat;       ///< A factor of the nearest anchor's temperature.
    float blindness;  ///< A factor of its blindness.
    float recklessness;
    Effort effort;
    Effort technique;
};

/// Matches have spaced those beyond the anchors, and people's won endings have set the technique.
constexpr std::array<Step, 10> ladder{{
    {600, 1.2F, 1.1F, 4.8F, {0, 0}, {50, 0.1F}},
    {800, 1, 1, 4.2F, {0, 0}, {100, 0.25F}},
    {1200, 1, 1, 1, {0, 0}, {250, 0.6F}},
    {1600, 1, 1, 0, {0, 0}, {1'500, 2}},
    {2000, 1, 1, 0, {0, 0}, {5'000, 5}},
    {2200, 1, 0.65F, 0, {0, 0}, {8'000, 7}},
    {2400, 1, 0.1F, 0, {4'000, 0}, {12'000, 9}},
    {2600, 1, 0, 0, {10'000, 3.5F}, {20'000, 12}},
    {2800, 1, 0, 0, {25'000, 8}, {40'000, 18}},
    {3000, 1, 0, 0, {70'000, 20}, {80'000, 25}},
}};

/// Two neighbours in a list of rising ratings, and how far a rating lies from the first to the second.
struct Between {
    std::size_t below;
    float share;
};

template <typename List, typename Projection = std::identity>
Between locate(int rating, const List& list, Projection rating_of = {}) {
    const auto above = std::ranges::upper_bound(list.begin() + 1, list.end() - 1, rating, {}, rating_of);
    const int low = std::invoke(rating_of, above[-1]);
    const float share = static_cast<float>(rating - low) / static_cast<float>(std::invoke(rating_of, *above) - low);
    return {static_cast<std::size_t>(above - list.begin() - 1), std::clamp(share, 0.0F, 1.0F)};
}

Effort blend(Effort low, Effort high, float share) {
    return {static_cast<int>(std::lerp(static_cast<float>(low.nodes), static_cast<float>(high.nodes), share)),
            std::lerp(low.care, high.care, share)};
}

Style style_at(const AnchorStyles& styles, int rating) {
    const auto [below, share] = locate(rating, anchor_ratings);
    return {std::lerp(styles[below].temperature, styles[below + 1].temperature, share),
            std::lerp(styles[below].blindness, styles[below + 1].blindness, share)};
}

}  // namespace

Rung rung_at(const AnchorStyles& styles, int rating) {
    const auto [below, share] = locate(rating, ladder, &Step::rating);
    const Step& low = ladder[below];
    const Step& high = ladder[below + 1];
    const Style style = style_at(styles, rating);
    return {{style.temperature * std::lerp(low.heat, high.heat, share),
             style.blindness * std::lerp(low.blindness, high.blindness, share)},
            std::lerp(low.recklessness, high.recklessness, share),
            blend(low.effort, high.effort, share),
            blend(low.technique, high.technique, share)};
}

}  // namespace buddhichal::skill
