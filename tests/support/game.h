#pragma once

#include <stdexcept>
#include <string_view>

#include "game/game.h"
#include "support/chess.h"
#include "table/move_entry.h"

namespace buddhichal::test {

/// Plays moves as people type them. Throws if one is refused, which fails the test.
inline game::Game game_of(std::string_view fen, std::string_view moves = "",
                          game::RuleSet rules = game::RuleSet::Table) {
    game::Game game(position_of(fen), rules);
    for (const std::string_view word : split_words(moves)) {
        const auto move = table::read_whole_move(game, word);
        if (!move || !game.play(*move)) throw std::runtime_error(std::string(word) + ": " + refusal(move));
    }
    return game;
}

/// Such as "stalemate", or "none".
inline std::string ending_of(const game::Game& game) {
    return std::string(game.outcome() ? to_text(game.outcome()->ending) : "none");
}

}  // namespace buddhichal::test
