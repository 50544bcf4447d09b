#pragma once

#include <cstdint>
#include <vector>

#include "chess/position.h"

namespace buddhichal::training {

/// White's share of the point, in halves.
enum class GameResult : std::uint8_t { BlackWins, Draw, WhiteWins };

struct ScoredMove {
    Move move;
    std::int16_t score;  ///< What the search made of the position before the move, for the side that moved.

    friend bool operator==(ScoredMove, ScoredMove) = default;
};

struct GameRecord {
    static constexpr std::size_t longest = 2000;

    Position start;
    std::vector<ScoredMove> moves;
    GameResult result = GameResult::Draw;

    /// Calls `visit(position, ply)` before each move.
    template <typename Visit>
    void replay(Visit visit) const {
        Position position = start;
        for (std::size_t ply = 0; ply < moves.size(); ++ply) {
            visit(position, ply);
            position.play(moves[ply].move);
        }
    }
};

}  // namespace buddhichal::training
