#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "chess/perft/debugger/diagnosis.h"

namespace buddhichal {

/// A position in which to compare the engines, at each depth up to `max_depth`.
struct DebugCase {
    MoveSequence sequence;
    int max_depth = 1;
    std::string label{};  ///< Tells the user where the position comes from, if it is one of several.
};

/// The greatest depth at which the position has at most `max_nodes` nodes, or 1 if there is none.
int depth_within(const Position& position, std::uint64_t max_nodes);

/// Compares another engine's perft divides (the counts for each move) with ours. It tries every case at one depth
/// before any at the next, so that a fault is found soon and by few moves. At the first fault it reports the cause, and
/// fails. `command` is the engine's program, followed by its arguments.
Status debug_perft(std::vector<std::string> command, std::span<const DebugCase> cases, bool chess960,
                   const PerftOptions& options, const FindingListener& on_finding);

}  // namespace buddhichal
