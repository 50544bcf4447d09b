#include "search/time/time_budget.h"

#include <algorithm>
#include <cmath>

#include "search/common/parameters.h"

namespace buddhichal::search {
namespace {

using namespace std::chrono_literals;

/// Longer times are clamped to ten years, which fits in 64 bits even in nanoseconds.
constexpr Milliseconds max_time = 87'600h;

Milliseconds clamp_time(Milliseconds time) {
    return std::clamp(time, 0ms, max_time);
}

/// Subtracts the move overhead, but never more than half of the time.
Milliseconds minus_overhead(Milliseconds time, Milliseconds overhead) {
    return std::max(time - overhead, time / 2);
}

/// The longer a game has lasted, the fewer moves it is likely to have left.
int expected_moves_left(int move_number) {
    const int played = std::min(move_number, tuned::tm_moves_to_go_horizon);
    return tuned::tm_moves_to_go - tuned::tm_moves_to_go_drop * played / tuned::tm_moves_to_go_horizon;
}

TimeBudget allocate_from_clock(const GameClock& clock, Milliseconds overhead, int move_number) {
    const Milliseconds remaining = clamp_time(clock.remaining);
    const int expected = expected_moves_left(move_number);
    const int moves_left = std::clamp(clock.moves_to_go.value_or(expected), 1, expected);
    const Milliseconds increment = clamp_time(clock.increment) * tuned::tm_increment_percent / 100;
    // Subtract the overhead from each move's allocation, not just once from the whole clock. Otherwise a long game
    // would run the clock down to zero.
    const Milliseconds base_time = minus_overhead(remaining / moves_left + increment, overhead);

    // The increment is added only after the move, so the hard limit is capped by the remaining time alone.
    const Milliseconds usable = clamp_time(remaining - overhead);
    const Milliseconds hard =
        std::min(base_time * tuned::tm_hard_limit_percent, usable * tuned::tm_max_clock_percent) / 100;
    return {std::min(base_time * tuned::tm_soft_limit_percent / 100, hard), hard};
}

}  // namespace

TimeBudget allocate_time(const Limits& limits, int move_number) {
    TimeBudget budget;
    if (limits.clock) budget = allocate_from_clock(*limits.clock, limits.overhead, move_number);
    if (limits.move_time) {
        const Milliseconds cap = minus_overhead(clamp_time(*limits.move_time), limits.overhead);
        budget.hard = std::min(budget.hard.value_or(cap), cap);
    }
    return budget;
}

double TimeScaler::update(const Iteration& iteration) {
    stable_iterations_ =
        iteration.best_move == best_move_ ? std::min(stable_iterations_ + 1, tuned::tm_max_stability) : 0;
    best_move_ = iteration.best_move;
    const Score average = average_score_.value_or(iteration.score);
    average_score_ = (average + iteration.score) / 2;
    if (iteration.depth < tuned::tm_scaling_min_depth) return 1;

    const double stability_factor =
        (tuned::tm_stability_base_percent - tuned::tm_stability_step_percent * stable_iterations_) / 100.0;
    const double node_factor =
        std::lerp(tuned::tm_low_node_fraction_percent / 100.0, tuned::tm_high_node_fraction_percent / 100.0,
                  iteration.best_move_node_fraction);
    const double drop = std::clamp(average - iteration.score, -tuned::tm_max_score_rise, tuned::tm_max_score_drop);
    const double drop_since_last_move = std::clamp(last_move_score_.value_or(iteration.score) - iteration.score,
                                                   -tuned::tm_max_last_move_rise, tuned::tm_max_score_drop);
    return stability_factor * node_factor * (1 + drop / tuned::tm_score_drop_divisor) *
           (1 + drop_since_last_move / tuned::tm_last_move_drop_divisor);
}

}  // namespace buddhichal::search
