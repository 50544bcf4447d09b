#pragma once

// What a loop's folder says of all its generations.

#include <optional>
#include <string>
#include <vector>

#include "training/loop/folder.h"
#include "training/loop/settings.h"
#include "training/match/sprt.h"

namespace buddhichal::training {

/// The loop after a generation, with all before it added up.
struct Milestone {
    int generation = 0;
    std::uint64_t positions = 0;
    double hours = 0;
    /// The best network over the first: the sum of the winners' gains.
    EloEstimate gain;
    int winners = 0;
    std::optional<double> reference_loss;  ///< Of this generation's candidate.
};

struct LoopHistory {
    /// The text of `log.tsv`: a heading, and each verdict.
    std::string verdicts;
    std::vector<Milestone> finished;
    Milestone now;  ///< With the generation under way.

    static Result<LoopHistory> read(const LoopFolder& folder);
};

Status write_played(const Generation& generation, const SelfPlayProgress& played, const SelfPlaySettings& settings);
Status write_verdict(const Generation& generation, const LoopSettings& settings, const Pentanomial& tally,
                     bool is_kept);

}  // namespace buddhichal::training
