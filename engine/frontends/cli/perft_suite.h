#pragma once

#include <optional>
#include <string>
#include <vector>

#include "chess/perft/debugger/debugger.h"

namespace buddhichal::cli {

/// Checks each count of a suite file up to `depth` against ours, and prints those that differ.
Status check_suite(const std::string& path, int depth, Variant variant, const PerftOptions& options);

/// Reads a suite's positions, for comparison with another engine. The counts in the file are not needed.
Result<std::vector<DebugCase>> read_debug_cases(const std::string& path, Variant variant, std::optional<int> depth);

}  // namespace buddhichal::cli
