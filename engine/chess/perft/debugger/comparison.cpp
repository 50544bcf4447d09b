#include "chess/perft/debugger/comparison.h"

#include <algorithm>

#include "chess/notation/move_text.h"

namespace buddhichal {

bool Comparison::lists_right_moves() const {
    return depth == 1 ? agrees()
                      : std::ranges::equal(ours, theirs, {}, &Divide::value_type::first, &Divide::value_type::first);
}

Result<Comparison> Comparer::compare(const MoveSequence& sequence, int depth) {
    Comparison comparison{sequence, depth};
    const auto nodes = perft(sequence.position(), depth, options_, [&](Move move, std::uint64_t count) {
        comparison.ours[to_text(move, is_chess960())] = count;
    });
    if (!nodes) return nodes.error();
    comparison.nodes = *nodes;

    const std::string command = sequence.uci_command(is_chess960());
    auto theirs = other_.divide({command, sequence.position(), depth, *nodes});
    if (!theirs) return !other_.has_started() ? theirs.error() : fail("{}\nUCI: {}", theirs.error().message, command);
    comparison.theirs = std::move(*theirs);
    return comparison;
}

bool Comparer::differs_when_repeated(const MoveSequence& sequence, int depth) {
    const auto first = compare(sequence, depth);
    if (!first) return false;
    const auto second = other_.divide({"", sequence.position(), depth, first->nodes});
    return !second || *second != first->theirs;
}

}  // namespace buddhichal
