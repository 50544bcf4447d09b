#pragma once

#include <vector>

#include "chess/perft/debugger/debugger.h"

namespace buddhichal {

/// Positions that test every rule of movement for both colours, the simplest first.
std::vector<DebugCase> built_in_suite(bool includes_chess960);

}  // namespace buddhichal
