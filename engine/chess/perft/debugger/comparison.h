#pragma once

#include <cstdint>

#include "chess/perft/debugger/divide_client.h"
#include "chess/perft/debugger/move_sequence.h"
#include "chess/perft/perft.h"

namespace buddhichal {

/// Our divide and the other engine's, for one position and depth.
struct Comparison {
    MoveSequence sequence;
    int depth = 1;
    Divide ours{};
    Divide theirs{};
    std::uint64_t nodes = 0;  ///< Our total.

    bool agrees() const { return ours == theirs; }

    /// Whether the other engine lists each legal move once and no other, whatever it counts below them.
    bool lists_right_moves() const;
};

/// Counts positions with both engines.
class Comparer {
public:
    Comparer(DivideClient& other, const PerftOptions& options) : other_(other), options_(options) {}

    bool is_chess960() const { return other_.is_chess960(); }

    Result<Comparison> compare(const MoveSequence& sequence, int depth);

    /// Whether the other engine answers differently, or fails, if it is asked for the same count a second time without
    /// being sent the position again.
    bool differs_when_repeated(const MoveSequence& sequence, int depth);

private:
    DivideClient& other_;
    PerftOptions options_;
};

}  // namespace buddhichal
