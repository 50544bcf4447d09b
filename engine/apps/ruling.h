#pragma once

#include <optional>
#include <string>

#include "game/game.h"
#include "notation/pgn_game.h"

namespace buddhichal::apps {

/// What the referee finds of one game.
struct Ruling {
    game::Game game;                            ///< Up to the first fault.
    std::optional<std::string> illegal_move{};  ///< As it was written.
    std::optional<std::string> fault{};         ///< Why that move is illegal, or the game cannot be read.
    bool has_position = true;
    notation::PgnResult recorded_result = notation::PgnResult::Unknown;
};

/// For people.
std::string to_text(const Ruling& ruling);

/// For programs, on one line.
std::string to_json(const Ruling& ruling);

}  // namespace buddhichal::apps
