#pragma once

#include <optional>

#include "frontends/uci/options.h"
#include "play/player/player.h"

namespace buddhichal::uci {

/// The values of the options that together determine the playing strength. They may be set in any order.
struct StrengthOptions {
    static constexpr int max_skill_level = 20;  ///< Sets no limit.

    player::Level level = player::Level::Full;
    int skill_level = max_skill_level;
    bool limits_strength = false;
    int rating = 1500;
    bool plays_likeliest = false;
    bool matches_opponent = false;
    std::optional<int> opponent_rating{};
    bool is_analysing = false;

    player::Strength strength() const;

    /// The strength in force and the option that decides it, such as "rating 1200, set by Skill Level".
    std::string describe() const;

private:
    struct Rating {
        int value;
        std::string_view option;
    };
    /// The rating that overrides `level`, if an option sets one.
    std::optional<Rating> overriding_rating() const;
};

/// Adds the options for playing strength, the random seed, move delays, the human model and opening books. The defaults
/// of the strength options are taken from the current strength of `player`. `values` must outlive `options`. A change
/// of the strength in force is reported to `on_note`.
void add_playing_options(Options& options, player::Player& player, StrengthOptions& values, const NoteHandler& on_note);

}  // namespace buddhichal::uci
