#include "search/time/time_manager.h"

#include <algorithm>

#include "search/common/parameters.h"

namespace buddhichal::search {

TimeManager::TimeManager(const Limits& limits, const Signals& signals, Clock clock, Instant start, int move_number,
                         std::optional<Score> last_move_score)
    : limits_(limits),
      budget_(allocate_time(limits, move_number)),
      signals_(signals),
      clock_(clock),
      start_(start),
      hard_limit_start_(start),
      time_scaler_(last_move_score) {}

bool TimeManager::must_stop(std::uint64_t nodes) {
    return signals_.stopped() || (limits_.nodes && nodes >= *limits_.nodes) || is_out_of_time();
}

bool TimeManager::should_start_iteration(const Iteration& iteration) {
    if (budget_.soft) {
        const bool is_forced = !iteration.has_multiple_moves && iteration.depth >= tuned::tm_forced_move_depth;
        soft_limit_reached_ = clock_() - start_ >= *budget_.soft * time_scaler_.update(iteration) || is_forced;
    }
    const bool is_done = reached_depth_or_soft_nodes(iteration);
    last_best_move_ = iteration.best_move;
    return !is_done && !must_stop(iteration.nodes);
}

std::uint64_t TimeManager::nodes_until_next_poll(std::uint64_t nodes) const {
    if (!limits_.nodes) return poll_interval;
    return std::min(*limits_.nodes - std::min(nodes, *limits_.nodes), poll_interval);
}

bool TimeManager::is_out_of_time() {
    if (!budget_.hard) return false;
    const Instant now = clock_();
    // Our clock does not run while we ponder, so the hard limit counts from the end of pondering.
    if (signals_.mode() == Signals::Mode::Pondering) {
        hard_limit_start_ = now;
        return false;
    }
    return soft_limit_reached_ || now - hard_limit_start_ >= *budget_.hard;
}

bool TimeManager::reached_depth_or_soft_nodes(const Iteration& iteration) const {
    const auto has_passed = [&](std::optional<std::uint64_t> limit) { return limit && iteration.nodes >= *limit; };
    const bool has_stable_noisy_move = iteration.is_best_move_noisy && iteration.best_move == last_best_move_;
    return (limits_.depth && iteration.depth >= *limits_.depth) || has_passed(limits_.soft_nodes) ||
           (has_stable_noisy_move && has_passed(limits_.soft_nodes_if_noisy));
}

}  // namespace buddhichal::search
