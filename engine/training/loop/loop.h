#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string_view>

#include "training/loop/folder.h"
#include "training/loop/settings.h"
#include "training/loop/worklog.h"

namespace buddhichal::training {

struct LoopPlan {
    LoopFolder folder;
    // What a new folder begins with.
    std::shared_ptr<const nnue::Network> first_network;
    std::string_view first_settings;

    std::optional<int> last_generation;
    /// Called before each stage, so that the settings can change while the loop runs.
    std::function<Result<LoopSettings>()> read_settings;
};

/// Each generation plays games with the best network, trains a candidate, and matches the two. It goes on from
/// wherever an earlier run was killed.
Status run_loop(const LoopPlan& plan, const LoopListener& listener);

}  // namespace buddhichal::training
