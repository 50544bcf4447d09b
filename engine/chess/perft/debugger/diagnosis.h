#pragma once

#include <functional>
#include <string_view>

#include "chess/perft/debugger/comparison.h"

namespace buddhichal {

using FindingListener = std::function<void(std::string_view finding)>;

/// Follows a disagreement down to the position where the other engine goes wrong. Reports the wrong moves with the
/// rules that they break, and whether the fault is in generating, making or unmaking a move.
Status diagnose(Comparer& comparer, Comparison disagreement, const FindingListener& on_finding);

}  // namespace buddhichal
