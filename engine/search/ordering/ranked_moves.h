#pragma once

#include <algorithm>
#include <array>
#include <cassert>
#include <cstdint>
#include <cstdlib>
#include <limits>

#include "chess/move.h"

namespace buddhichal::search {

/// Moves with scores, to be taken out best first. Few are ever taken, so it searches instead of sorting.
class RankedMoves {
public:
    struct Entry {
        Move move;
        int score;
    };

    RankedMoves() {}  // NOLINT(modernize-use-equals-default): "= default" would let `{}` zero the storage.

    void add(Move move, int score) {
        assert(std::abs(score) < std::numeric_limits<Rank>::max() >> index_bits);
        moves_[added_] = move;
        ranks_[added_] = score * (1 << index_bits) + static_cast<Rank>(added_);
        ++added_;
    }

    /// Ends the adding.
    void close() {
        left_ = added_;
        std::fill_n(&ranks_[added_], block, taken);
    }

    void clear() { added_ = left_ = 0; }
    bool empty() const { return left_ == 0; }

    Entry take_best() {
        // Whole blocks compile to vector instructions, with no branch that depends on a score.
        Rank best = taken;
        for (std::size_t index = 0; index < (added_ + block - 1) / block * block; ++index) {
            best = std::max(best, ranks_[index]);
        }
        const auto index = static_cast<std::size_t>(best & ((1 << index_bits) - 1));
        ranks_[index] = taken;
        --left_;
        return {moves_[index], best >> index_bits};
    }

private:
    /// A score above the move's index, so that the greatest integer tells both.
    using Rank = std::int32_t;

    static constexpr int index_bits = 10;
    static_assert(most_moves <= 1 << index_bits);
    static constexpr std::size_t block = 8;
    static constexpr Rank taken = std::numeric_limits<Rank>::min();

    std::size_t added_ = 0;
    std::size_t left_ = 0;
    std::array<Rank, most_moves + block> ranks_;
    std::array<Move, most_moves> moves_;
};

}  // namespace buddhichal::search
