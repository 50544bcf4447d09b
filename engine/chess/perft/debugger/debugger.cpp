#include "chess/perft/debugger/debugger.h"

#include <algorithm>
#include <utility>

namespace buddhichal {

int depth_within(const Position& position, std::uint64_t max_nodes) {
    // Where nearly every move is forced, the count may never reach the limit.
    constexpr int max_depth = 8;
    int depth = 1;
    while (depth < max_depth && perft(position, depth + 1).value_or(max_nodes + 1) <= max_nodes) ++depth;
    return depth;
}

Status debug_perft(std::vector<std::string> command, std::span<const DebugCase> cases, bool chess960,
                   const PerftOptions& options, const FindingListener& on_finding) {
    const auto is_chess960 = [](const DebugCase& entry) { return entry.sequence.position().is_chess960(); };
    DivideClient other(std::move(command), chess960 || std::ranges::any_of(cases, is_chess960));
    Comparer comparer(other, options);
    int max_depth = 0;
    for (const DebugCase& entry : cases) max_depth = std::max(max_depth, entry.max_depth);
    if (max_depth == 0) return fail("at depth 0 there is nothing to compare");

    for (int depth = 1; depth <= max_depth; ++depth) {
        std::uint64_t nodes = 0;
        std::size_t positions = 0;
        for (const DebugCase& entry : cases) {
            if (depth > entry.max_depth) continue;
            auto comparison = comparer.compare(entry.sequence, depth);
            if (!comparison || !comparison->agrees()) {
                if (other.has_started() && !entry.label.empty())
                    on_finding(fmt::format("depth {} fails in {}", depth, entry.label));
                return comparison ? diagnose(comparer, std::move(*comparison), on_finding) : comparison.error();
            }
            nodes += comparison->nodes;
            ++positions;
        }
        on_finding(fmt::format("depth {}: both count {} nodes{}", depth, nodes,
                               cases.size() > 1 ? fmt::format(" in {} of {} positions", positions, cases.size()) : ""));
    }
    return success;
}

}  // namespace buddhichal
