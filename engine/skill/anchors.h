#pragma once

#include <array>
#include <cstddef>

namespace buddhichal::skill {

/// How a player of one rating calculates. Ratings between two anchors blend them.
struct Anchor {
    int rating;
    int plies;   ///< How far it tries every move. Beyond that it sees captures, and a reply that mates.
    float care;  ///< The leaning away from a move, for each pawn that looking ahead shows it to cost.
    /// The leaning towards a move, for each pawn of a flaw that lies just beyond its sight. People mostly
    /// go wrong with natural moves that have such a flaw, where temperature alone goes wrong with odd ones.
    float blindness;
    int mating_plies;  ///< How far it looks when it hunts a bare king.
    int positions;     ///< The most that one calculation may visit, which keeps a move quick.
};

inline constexpr std::array<Anchor, 4> anchors{{
    {.rating = 800, .plies = 1, .care = 0, .blindness = 2, .mating_plies = 3, .positions = 5'500},
    {.rating = 1200, .plies = 1, .care = 0.4F, .blindness = 2, .mating_plies = 4, .positions = 5'500},
    {.rating = 1600, .plies = 3, .care = 0.2F, .blindness = 0, .mating_plies = 5, .positions = 12'000},
    {.rating = 2000, .plies = 4, .care = 2, .blindness = 0, .mating_plies = 6, .positions = 24'000},
}};

/// For each anchor, how freely it picks moves with lower logits. These are fitted, so that it gives up as
/// much as people of its rating do.
using Temperatures = std::array<float, anchors.size()>;

inline constexpr float lowest_temperature = 0.1F;
inline constexpr float highest_temperature = 2;

}  // namespace buddhichal::skill
