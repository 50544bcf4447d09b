#pragma once

#include <optional>
#include <vector>

#include "chess/timeline.h"
#include "notation/pgn_game.h"
#include "skill/feature_extractor.h"

namespace buddhichal::training {

/// A game between people, as the skill model learns from it.
struct RatedGame {
    Position start;
    std::vector<Move> moves;
    ByColor<skill::Person> players;

    /// Calls `visit(timeline, the person to move, their move)` for each move that was a choice.
    template <typename Visit>
    void for_each_choice(Visit visit) const {
        Timeline timeline(start);
        for (const Move move : moves) {
            const Position& position = timeline.position();
            if (legal_moves(position).size() > 1) visit(timeline, players[position.side_to_move()], move);
            timeline.play(move);
        }
    }
};

/// The network half remembers the games that it learnt from, and so plays them better than new ones.
/// Only games that it never saw can validate it, or set its temperatures.
struct SplitGames {
    static constexpr std::size_t games_per_kept_game = 6;

    std::vector<RatedGame> learnt;
    std::vector<RatedGame> kept_back;

    std::size_t size() const { return learnt.size() + kept_back.size(); }
    void add(RatedGame game) { (size() % games_per_kept_game == 0 ? kept_back : learnt).push_back(std::move(game)); }
};

/// Nothing for a game without both ratings, a bullet game, or one that a bot played in.
std::optional<RatedGame> to_rated_game(const notation::PgnGame& game);

}  // namespace buddhichal::training
