#pragma once

#include <algorithm>
#include <ctime>
#include <string>

#include "base/parallel.h"
#include "web/scribe.h"
#include "web/thinkers.h"

namespace buddhichal::web {

/// What the rooms are given from outside, so that tests can run them without a network or a real clock.
struct Surroundings {
    Post post;
    Warn warn;
    Clock clock = steady_now;
    std::time_t (*calendar)() = [] { return std::time(nullptr); };
    std::string site{};  ///< Where other computers find the server. Empty if they cannot.
};

/// Those who work for all rooms. Each kind of thinking has its own threads, so that a quick move never
/// queues behind a deep one, nor any move behind a review.
struct Staff {
    Staff(Surroundings given, Store store)
        : surroundings(std::move(given)), scribe(std::move(store), surroundings.post, surroundings.warn) {}

    Surroundings surroundings;
    Scribe scribe;
    Thinkers quick_thinkers{std::clamp(core_count() / 2, 1, 4), 1};
    Thinkers deep_thinkers{std::clamp(core_count(), 2, 8), 8};
    Thinkers reviewers{std::clamp(core_count() / 2, 1, 4), 16};
};

}  // namespace buddhichal::web
