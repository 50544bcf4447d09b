#pragma once

#include <array>
#include <cstdint>

#include "chess/position.h"
#include "search/history.h"

namespace buddhichal::search {

/// Hands out the legal moves, likeliest first. It generates them in stages, since an early move
/// usually makes the rest unnecessary.
class MovePicker {
public:
    /// `table_move` must be legal or none. `killer` may be any move.
    MovePicker(const Position& position, const History& history, Move table_move, Move killer)
        : position_(position), history_(history), table_move_(table_move), killer_(killer) {}

    /// None once the moves have run out.
    Move next();

    void skip_quiet_moves() { skips_quiet_moves_ = true; }
    void skip_losing_captures() { skips_losing_captures_ = true; }

private:
    enum class Stage { TableMove, GenerateNoisy, GoodNoisy, Killer, GenerateQuiet, Quiet, LosingNoisy };

    /// A score above a move's bits, so that the greatest integer is the best move.
    using RankedMove = std::int32_t;

    void generate_noisy();
    void generate_quiet();
    void add(Move move, int score);
    Move take_best();

    const Position& position_;
    const History& history_;
    Move table_move_;
    Move killer_;
    Stage stage_ = Stage::TableMove;
    bool skips_quiet_moves_ = false;
    bool skips_losing_captures_ = false;

    FixedList<RankedMove, most_moves> waiting_;
    MoveList losing_;
    int losing_taken_ = 0;
};

}  // namespace buddhichal::search
