#pragma once

#include "search/common/limits.h"
#include "search/common/polling.h"
#include "search/common/score.h"
#include "search/common/signals.h"
#include "search/time/time_budget.h"

namespace buddhichal::search {

/// Decides when a search stops, by time, nodes, depth or signal. Only the main thread uses it.
class TimeManager {
public:
    TimeManager(const Limits& limits, const Signals& signals, Clock clock, Instant start, int move_number = 1,
                std::optional<Score> last_move_score = {});

    /// Whether to stop at once, even within an iteration.
    bool must_stop(std::uint64_t nodes);

    bool should_start_iteration(const Iteration& iteration);

    /// How many more nodes may be searched before `must_stop` is called again.
    std::uint64_t nodes_until_next_poll(std::uint64_t nodes) const;

    Milliseconds elapsed() const { return std::chrono::duration_cast<Milliseconds>(clock_() - start_); }

private:
    bool is_out_of_time();
    bool reached_depth_or_soft_nodes(const Iteration& iteration) const;

    Limits limits_;
    TimeBudget budget_;
    const Signals& signals_;
    Clock clock_;
    Instant start_;             ///< The soft limit counts from here, so it includes pondering.
    Instant hard_limit_start_;  ///< The hard limit counts from here: the end of pondering, or else `start_`.
    TimeScaler time_scaler_;
    Move last_best_move_ = Move::none();
    bool soft_limit_reached_ = false;
};

}  // namespace buddhichal::search
