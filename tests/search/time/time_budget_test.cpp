#include "search/time/time_budget.h"

#include <algorithm>
#include <chrono>

#include "support/catch.h"

namespace buddhichal::search {
namespace {

using namespace std::chrono_literals;

TEST_CASE("The hard limit never exceeds the remaining time, whatever the increment", "[time]") {
    const Milliseconds remaining = GENERATE(-40ms, 0ms, 1ms, 11ms, 100ms, 60'000ms, Milliseconds::max());
    const Milliseconds increment = GENERATE(0ms, 5000ms, Milliseconds::max());
    const int moves_to_go = GENERATE(1, 40);
    const TimeBudget budget = allocate_time({.clock = GameClock{remaining, increment, moves_to_go}, .overhead = 10ms});
    CHECK(*budget.soft >= 0ms);
    CHECK(*budget.soft <= *budget.hard);
    CHECK(*budget.hard <= std::max(remaining - 10ms, 0ms));
}

TEST_CASE("More remaining time, more increment or fewer moves to go raise the soft limit", "[time]") {
    const auto soft = [](GameClock clock) { return *allocate_time({.clock = clock}).soft; };
    const Milliseconds usual = soft({60s, 0s});
    CHECK((usual > 500ms && usual < 6s));
    CHECK(soft({120s, 0s}) > usual);
    CHECK(soft({60s, 1s}) > usual);
    CHECK(soft({60s, 0s, 3}) > usual);
}

TEST_CASE("The clock lasts through a long game in which every move loses the overhead", "[time]") {
    const Milliseconds overhead = GENERATE(10ms, 100ms);
    GameClock clock{200 * overhead, 2 * overhead};
    for (int move = 1; move <= 200; ++move) {
        const TimeBudget budget = allocate_time({.clock = clock, .overhead = overhead}, move);
        REQUIRE(clock.remaining > 3 * overhead);
        // A search runs past its soft limit, to the end of the iteration.
        clock.remaining += clock.increment - std::min(*budget.soft * 3 / 2, *budget.hard) - overhead;
    }
}

TEST_CASE("The last move before the time control pays the overhead once", "[time]") {
    const TimeBudget with_overhead = allocate_time({.clock = GameClock{1000ms, 0ms, 1}, .overhead = 200ms});
    const TimeBudget with_less_clock = allocate_time({.clock = GameClock{800ms, 0ms, 1}});
    CHECK(with_overhead.soft == with_less_clock.soft);
    CHECK(with_overhead.hard == with_less_clock.hard);
}

TEST_CASE("A fixed move time caps the hard limit, even with a game clock", "[time]") {
    CHECK(allocate_time({.move_time = 300ms, .overhead = 10ms}).hard == 290ms);
    CHECK(allocate_time({.move_time = 40ms, .overhead = 100ms}).hard == 20ms);
    CHECK(allocate_time({.move_time = 0ms}).hard == 0ms);
    CHECK(allocate_time({.clock = GameClock{600s}, .move_time = 200ms}).hard == 200ms);
    CHECK(allocate_time({.clock = GameClock{300ms}, .move_time = 5s}).hard < 300ms);
    CHECK_FALSE(allocate_time({.depth = 5}).hard);
}

TEST_CASE("A changed best move, a low node fraction or a falling score earns more time", "[time]") {
    const Move stable_move = Move::normal(Square::E2, Square::E4);
    const auto scale_after = [&](Move move, Score score, double node_fraction) {
        TimeScaler scaler;
        for (int depth = 1; depth < 12; ++depth) scaler.update({depth, stable_move, 0, 0, 0.9});
        return scaler.update({12, move, score, 0, node_fraction});
    };
    const double easy = scale_after(stable_move, 0, 0.9);
    CHECK(easy < 1);
    CHECK(scale_after(Move::normal(Square::D2, Square::D4), 0, 0.9) > easy);
    CHECK(scale_after(stable_move, 0, 0.3) > easy);
    CHECK(scale_after(stable_move, -50, 0.9) > easy);
}

TEST_CASE("A score below that of our last move earns more time, and one above it less", "[time]") {
    const auto scale_after = [](std::optional<Score> last_move_score) {
        return TimeScaler(last_move_score).update({12, Move::normal(Square::E2, Square::E4), 0, 0, 0.5});
    };
    CHECK(scale_after(40) > scale_after(std::nullopt));
    CHECK(scale_after(0) == scale_after(std::nullopt));
    CHECK(scale_after(-40) < scale_after(std::nullopt));
}

}  // namespace
}  // namespace buddhichal::search
