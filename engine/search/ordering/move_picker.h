#pragma once

#include <cstdint>
#include <optional>

#include "chess/position.h"
#include "search/ordering/history.h"

namespace buddhichal::search {

/// Hands out the legal moves, likeliest first. It generates them in stages, since an early move
/// usually makes the rest unnecessary.
class MovePicker {
public:
    /// `tt_move` must be legal or none. `killer` may be any move.
    MovePicker(const Position& position, const History& history, const RecentContinuations& recent, Move tt_move,
               Move killer)
        : position_(position), history_(history), recent_(recent), tt_move_(tt_move), killer_(killer) {}

    /// None once the moves have run out.
    Move next();

    void skip_quiet_moves() { skips_quiet_moves_ = true; }

    /// Leaves only the TT's move and the noisy moves that gain at least `threshold` in the exchange.
    void keep_only_gains_of(int threshold) {
        skips_quiet_moves_ = true;
        least_gain_ = threshold;
    }

private:
    enum class Stage { TtMove, GenerateNoisy, GoodNoisy, Killer, GenerateQuiet, Quiet, LosingNoisy };

    /// A score above a move's bits, so that the greatest integer is the best move.
    using RankedMove = std::int32_t;

    static Move move_of(RankedMove ranked) { return Move::from_bits(static_cast<std::uint16_t>(ranked)); }

    void generate_noisy();
    void generate_quiet();
    void add(Move move, int score);
    RankedMove take_best();
    bool is_good_noisy(RankedMove ranked) const;

    const Position& position_;
    const History& history_;
    const RecentContinuations& recent_;
    Move tt_move_;
    Move killer_;
    Stage stage_ = Stage::TtMove;
    bool skips_quiet_moves_ = false;
    std::optional<int> least_gain_;

    FixedList<RankedMove, most_moves> waiting_;
    MoveList losing_;
    int losing_taken_ = 0;
};

}  // namespace buddhichal::search
