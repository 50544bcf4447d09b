#pragma once

// A fixed set of deeply searched positions, which no network is trained on. The loss on it chooses among candidates.
// It is stored as a games file, with one move in each game.

#include <functional>
#include <memory>
#include <vector>

#include "base/system/files.h"
#include "chess/position.h"
#include "nnue/network.h"

namespace buddhichal::training {

struct ReferenceSettings {
    std::uint64_t positions = 20'000;
    std::uint64_t nodes = 8000;
    int threads = 1;
};

/// Adds positions to the file until it holds enough, and returns how many it holds. `report` hears that number, and
/// is otherwise as for `self_play`.
Result<std::uint64_t> make_reference_set(const Path& path, const std::shared_ptr<const nnue::Network>& network,
                                         const ReferenceSettings& settings,
                                         const std::function<bool(std::uint64_t)>& report);

class ReferenceSet {
public:
    /// `labeller` is the network that searched the positions.
    static Result<ReferenceSet> read(const Path& path, const nnue::Network& labeller);

    /// The mean squared error of the best mixture of this network and the labeller, at the best scale. A search
    /// repeats most of its own network's mistakes, so the plain error would favour whichever candidate has learnt
    /// least.
    double loss_of(const nnue::Network& network) const;

private:
    struct Entry {
        Position position;
        int labellers_evaluation;
        double target;
    };

    std::vector<Entry> entries_;
};

}  // namespace buddhichal::training
