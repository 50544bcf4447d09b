#include "training/policy/rated_game.h"

#include "base/text/text.h"
#include "notation/pgn_players.h"

namespace buddhichal::training {

std::optional<RatedGame> to_rated_game(const notation::PgnGame& game) {
    if (const auto control = notation::time_control_of(game); control && control->is_bullet()) return std::nullopt;
    RatedGame rated{game.start, game.moves(), {}};
    for (const Color color : colors) {
        const auto rating = notation::rating_of(game, color);
        const std::string_view title = trim(game.tag(fmt::format("{}Title", name_of(color))).value_or(""));
        if (!rating || equal_ignoring_case(title, "BOT")) return std::nullopt;
        rated.players[color] = {*rating, notation::is_faster_than_rapid(game)};
    }
    return rated;
}

}  // namespace buddhichal::training
