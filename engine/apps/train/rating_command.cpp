#include "apps/train/rating_command.h"

#include <fmt/ranges.h>
#include <cmath>
#include <numeric>

#include "apps/console.h"
#include "apps/pgn_input.h"
#include "skill/model_file.h"
#include "training/policy/rating_fit.h"

namespace buddhichal::apps {

Status RatingCommand::run() const {
    const auto& model = skill::built_in_model();
    if (!model) return model.error();
    std::vector<training::RatedGame> games;
    const auto counts = read_pgn_games(games_file, [&](const notation::PgnGame& game) {
        auto rated = training::to_rated_game(game);
        if (rated && rated->moves.size() >= skill::fewest_telling_plies) games.push_back(std::move(*rated));
        return true;
    });
    if (!counts) return counts.error();
    const auto groups = training::means_of_twenty(training::signs_of(games, **model, threads));
    if (groups.empty()) return fail("no 100 points of rating have 20 games with WhiteElo and BlackElo");

    const skill::RatingSigns weights = training::fit_rating_weights(groups);
    const auto fitted = training::errors_of(groups, [&](const skill::RatingSigns& signs) {
        return std::inner_product(signs.begin(), signs.end(), weights.begin(), 0.0);
    });
    print_line(fmt::format(
        "from 20 of these {} games, the built-in weights miss by {:.0f} on average, and new ones by {:.0f}",
        games.size(), training::errors_of(groups, skill::rating_shown_by).mean_absolute, fitted.mean_absolute));
    print_line(fmt::format("rating_weights{{{:.0f}}}\nspread_of_one_game = {:.0f}", fmt::join(weights, ", "),
                           fitted.root_mean_square * std::sqrt(20.0)));
    return success;
}

}  // namespace buddhichal::apps
