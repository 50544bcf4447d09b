#include "frontends/uci/playing_options.h"

#include <algorithm>
#include <limits>

#include "base/text/text.h"

namespace buddhichal::uci {
namespace {

/// Parses a UCI_Opponent value such as "GM 2800 human Some Name". The title and the rating may be "none", and some GUIs
/// omit the title.
Result<std::optional<int>> parse_opponent_rating(std::string_view text) {
    const Words words = split_words(text);
    const auto kind = std::ranges::find_if(words, [](std::string_view word) {
        return equal_ignoring_case(word, "human") || equal_ignoring_case(word, "computer");
    });
    if (words.empty()) return std::optional<int>();
    if (kind == words.end()) return fail("{} is not like 'none 1500 human Name'", quote(text));
    if (kind == words.begin() || equal_ignoring_case(kind[-1], "none")) return std::optional<int>();

    const auto rating = parse_integer(kind[-1]);
    if (!rating) return fail("{} is neither a rating nor none", quote(kind[-1]));
    if (*rating <= 0) return std::optional<int>();
    return std::optional(static_cast<int>(std::clamp<std::int64_t>(*rating, player::min_rating, player::max_rating)));
}

void add_strength_options(Options& options, player::Player& player, StrengthOptions& values,
                          const NoteHandler& on_note) {
    values.level = player.strength().level;
    values.limits_strength = player.strength().rating.has_value();
    values.rating = player.strength().rating.value_or(values.rating);

    const auto change = [&player, &values, on_note](auto StrengthOptions::*member, auto value) {
        StrengthOptions updated = values;
        updated.*member = value;
        Status set = player.set_strength(updated.strength());
        if (!set) return set;
        player.set_analysis_mode(updated.is_analysing);
        if (updated.describe() != values.describe()) on_note("strength: " + updated.describe());
        values = updated;
        return set;
    };
    options.add_combo(
        "Level", player::level_names, static_cast<std::size_t>(values.level),
        [change](std::size_t index) { return change(&StrengthOptions::level, static_cast<player::Level>(index)); });
    options.add_clamped_spin(
        "Skill Level", values.skill_level, {0, StrengthOptions::max_skill_level},
        [change](int level) { return change(&StrengthOptions::skill_level, level); }, on_note);
    options.add_check("UCI_LimitStrength", values.limits_strength,
                      [change](bool on) { return change(&StrengthOptions::limits_strength, on); });
    options.add_clamped_spin(
        "UCI_Elo", values.rating, {player::min_rating, player::max_rating},
        [change](int rating) { return change(&StrengthOptions::rating, rating); }, on_note);
    options.add_check("Likeliest Move", false,
                      [change](bool on) { return change(&StrengthOptions::plays_likeliest, on); });
    options.add_check("Match Opponent", false,
                      [change](bool on) { return change(&StrengthOptions::matches_opponent, on); });
    options.add_string("UCI_Opponent", [change](const std::string& text) -> Status {
        const auto rating = parse_opponent_rating(text);
        return rating ? change(&StrengthOptions::opponent_rating, *rating) : rating.error();
    });
    options.add_check("UCI_AnalyseMode", false,
                      [change](bool on) { return change(&StrengthOptions::is_analysing, on); });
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

std::optional<StrengthOptions::Rating> StrengthOptions::overriding_rating() const {
    constexpr int rating_per_skill_level = (player::max_rating - player::min_rating) / max_skill_level;
    if (matches_opponent && opponent_rating) return Rating{*opponent_rating, "Match Opponent"};
    if (limits_strength || plays_likeliest) return Rating{rating, "UCI_Elo"};
    if (skill_level < max_skill_level)
        return Rating{player::min_rating + rating_per_skill_level * skill_level, "Skill Level"};
    return std::nullopt;
}

player::Strength StrengthOptions::strength() const {
    const auto overriding = overriding_rating();
    return {level, overriding ? std::optional(overriding->value) : std::nullopt, plays_likeliest};
}

std::string StrengthOptions::describe() const {
    if (is_analysing && !strength().is_full()) return "Full, set by UCI_AnalyseMode";
    const auto overriding = overriding_rating();
    if (!overriding) return to_text(strength()) + ", set by Level";
    return fmt::format("{}rating {}, set by {}", plays_likeliest ? "the likeliest move at " : "", overriding->value,
                       overriding->option);
}

void add_playing_options(Options& options, player::Player& player, StrengthOptions& values,
                         const NoteHandler& on_note) {
    add_strength_options(options, player, values, on_note);
    options.add_spin("Seed", 0, {0, std::numeric_limits<int>::max()}, [&](int seed) {
        player.set_seed(seed == 0 ? std::nullopt : std::optional<std::uint64_t>(seed));
        return success;
    });
    options.add_spin("Move Delay", 0, {0, 60'000}, [&](int milliseconds) {
        player.set_move_delay(Milliseconds(milliseconds));
        return success;
    });
    options.add_check("Human Pace", false, [&](bool on) {
        player.set_human_pace(on);
        return success;
    });
    options.add_string("SkillFile", [&](const std::string& path) { return player.set_human_model_file(path); });
    add_book_options(options, player.repertoire());
}

}  // namespace buddhichal::uci
