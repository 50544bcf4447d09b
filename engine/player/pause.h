#pragma once

#include "search/time/limits.h"

namespace buddhichal::player {

/// As much of the wanted pause as the limits can spare, after `used` went into thinking.
Milliseconds affordable_pause(Milliseconds wanted, const search::Limits& limits, Milliseconds used);

}  // namespace buddhichal::player
