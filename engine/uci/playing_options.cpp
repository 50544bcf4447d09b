#include "uci/playing_options.h"

#include <limits>

namespace buddhichal::uci {
namespace {

void add_strength_options(Options& options, player::Player& player, StrengthChoices& choices) {
    choices.level = player.strength().level;
    choices.limits_strength = player.strength().rating.has_value();
    choices.rating = player.strength().rating.value_or(choices.rating);

    const auto change = [&](auto StrengthChoices::*member, auto value) {
        StrengthChoices wanted = choices;
        wanted.*member = value;
        Status set =
            player.set_strength({wanted.level, wanted.limits_strength ? std::optional(wanted.rating) : std::nullopt});
        if (set) choices = wanted;
        return set;
    };
    options.add_combo(
        "Level", player::level_names, static_cast<std::size_t>(choices.level),
        [change](std::size_t index) { return change(&StrengthChoices::level, static_cast<player::Level>(index)); });
    options.add_check("UCI_LimitStrength", choices.limits_strength,
                      [change](bool on) { return change(&StrengthChoices::limits_strength, on); });
    options.add_spin("UCI_Elo", choices.rating, {player::lowest_rating, player::highest_rating},
                     [change](int rating) { return change(&StrengthChoices::rating, rating); });
}

void add_book_options(Options& options, player::Repertoire& repertoire) {
    options.add_check("OwnBook", false, [&](bool on) {
        repertoire.set_used_at_full_strength(on);
        return success;
    });
    options.add_spin("Book Depth", player::Repertoire::default_plies, {0, 1000}, [&](int plies) {
        repertoire.set_plies(plies);
        return success;
    });
    options.add_string("BookFile", [&](const std::string& path) { return repertoire.set_file(path); });
}

}  // namespace

void add_playing_options(Options& options, player::Player& player, StrengthChoices& choices) {
    add_strength_options(options, player, choices);
    options.add_spin("Seed", 0, {0, std::numeric_limits<int>::max()}, [&](int seed) {
        player.set_seed(seed == 0 ? std::nullopt : std::optional<std::uint64_t>(seed));
        return success;
    });
    options.add_spin("Move Delay", 0, {0, 60'000}, [&](int milliseconds) {
        player.set_move_delay(Milliseconds(milliseconds));
        return success;
    });
    options.add_string("SkillFile", [&](const std::string& path) { return player.set_skill_file(path); });
    add_book_options(options, player.repertoire());
}

}  // namespace buddhichal::uci
