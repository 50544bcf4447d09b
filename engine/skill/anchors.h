#pragma once

#include <array>
#include <cstddef>

namespace buddhichal::skill {

/// How a player of one rating calculates. Ratings between two anchors blend them.
struct Anchor {
    int rating;
    int plies;         ///< How far it looks ahead, before captures are played out. With 0 it trusts its eye.
    float care;        ///< The appeal that a move loses for each pawn that looking ahead shows it to cost.
    int mating_plies;  ///< How far it looks when it hunts a bare king.
};

inline constexpr std::array<Anchor, 4> anchors{{
    {.rating = 800, .plies = 0, .care = 0, .mating_plies = 3},
    {.rating = 1200, .plies = 2, .care = 0.1F, .mating_plies = 4},
    {.rating = 1600, .plies = 3, .care = 0.5F, .mating_plies = 5},
    {.rating = 2000, .plies = 4, .care = 1.5F, .mating_plies = 6},
}};

/// For each anchor, how freely it picks moves of less appeal. These are fitted, so that it gives up as
/// much as people of its rating do.
using Temperatures = std::array<float, anchors.size()>;

inline constexpr float lowest_temperature = 0.1F;
inline constexpr float highest_temperature = 2;

}  // namespace buddhichal::skill
