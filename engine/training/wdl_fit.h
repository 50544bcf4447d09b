#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <utility>

#include "eval/wdl.h"
#include "training/game_record.h"

namespace buddhichal::training {

/// Counts how games ended after each score, and fits the win, draw and loss model to the counts.
class WdlFit {
public:
    void add(const GameRecord& game);

    /// The model under which the results are likeliest.
    eval::WdlModel fit() const;

private:
    double log_likelihood(const eval::WdlModel& model) const;

    /// Losses, draws and wins, by rounded score and material.
    std::map<std::pair<int, int>, std::array<std::uint64_t, 3>> counts_;
};

}  // namespace buddhichal::training
