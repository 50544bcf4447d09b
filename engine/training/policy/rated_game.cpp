#include "training/policy/rated_game.h"

#include <algorithm>

#include "base/text/text.h"

namespace buddhichal::training {
namespace {

// Where Lichess's classes begin, in seconds for a game of 40 moves.
constexpr std::int64_t shortest_blitz = 180;
constexpr std::int64_t shortest_rapid = 480;

/// A game whose clock is unknown counts as rapid.
std::int64_t seconds_for_game(const notation::PgnGame& game) {
    const auto parts = split(trim(game.tag("TimeControl").value_or("")), '+');
    const auto seconds_in = [](std::string_view text, std::int64_t otherwise) {
        return std::clamp<std::int64_t>(parse_integer(text).value_or(otherwise), 0, shortest_rapid);
    };
    return seconds_in(parts.front(), shortest_rapid) + (parts.size() > 1 ? 40 * seconds_in(parts[1], 0) : 0);
}

}  // namespace

std::optional<RatedGame> to_rated_game(const notation::PgnGame& game) {
    const std::int64_t seconds = seconds_for_game(game);
    if (seconds < shortest_blitz) return std::nullopt;

    RatedGame rated{game.start, {}, {}};
    for (const Color color : colors) {
        const auto tag = [&](std::string_view name) {
            return trim(game.tag(fmt::format("{}{}", name_of(color), name)).value_or(""));
        };
        const std::int64_t rating = parse_integer(tag("Elo")).value_or(0);
        if (rating < 100 || rating > 4000 || equal_ignoring_case(tag("Title"), "BOT")) return std::nullopt;
        rated.players[color] = {static_cast<int>(rating), seconds < shortest_rapid};
    }
    for (const notation::PgnMove& step : game.main_line.moves) {
        if (!step.move) break;
        rated.moves.push_back(step.move);
    }
    return rated;
}

}  // namespace buddhichal::training
