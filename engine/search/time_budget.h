#pragma once

#include <optional>

#include "search/limits.h"

namespace buddhichal::search {

struct TimeBudget {
    std::optional<Milliseconds> soft;  ///< No new iteration starts after this.
    std::optional<Milliseconds> hard;  ///< The search breaks off at this.
};

TimeBudget plan_time(const Limits& limits);

}  // namespace buddhichal::search
