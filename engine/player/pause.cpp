#include "player/pause.h"

#include <algorithm>

namespace buddhichal::player {

Milliseconds affordable_pause(Milliseconds wanted, const search::Limits& limits, Milliseconds used) {
    using namespace std::chrono_literals;
    constexpr Milliseconds clock_reserve = 5s;
    constexpr int share_of_clock = 40;
    // A sleeping thread wakes later than a searching one notices the time.
    constexpr Milliseconds waking_time = 20ms;

    Milliseconds pause = wanted;
    const Milliseconds lost = used + limits.overhead + waking_time;
    if (limits.clock)
        pause = std::min(pause, (std::max(limits.clock->remaining, 0ms) - lost - clock_reserve) / share_of_clock);
    if (limits.move_time) pause = std::min(pause, *limits.move_time - lost);
    return std::max(pause, 0ms);
}

}  // namespace buddhichal::player
