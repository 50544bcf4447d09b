#pragma once

#include <optional>

#include "search/common/limits.h"
#include "search/time/iteration.h"

namespace buddhichal::search {

/// The time limits for one move.
struct TimeBudget {
    std::optional<Milliseconds> soft;  ///< No new iteration starts after this much time.
    std::optional<Milliseconds> hard;  ///< The search stops after this much time, even within an iteration.
};

TimeBudget allocate_time(const Limits& limits, int move_number = 1);

/// Scales the soft time limit by how difficult the choice of move appears to be.
class TimeScaler {
public:
    /// `last_move_score` is the score of the search for our previous move in this game, if there was one.
    explicit TimeScaler(std::optional<Score> last_move_score = {}) : last_move_score_(last_move_score) {}

    /// Call after each iteration. Returns the factor for the soft limit, which is higher if the best move has recently
    /// changed, if it took a small fraction of the nodes, or if the score is falling or is below that of our
    /// last move.
    double update(const Iteration& iteration);

private:
    std::optional<Score> last_move_score_;
    Move best_move_ = Move::none();
    int stable_iterations_ = 0;
    std::optional<Score> average_score_;
};

}  // namespace buddhichal::search
