#pragma once

// The loop never deletes a game. It keeps within its budget by fitting on fewer of them, and at last by stopping.

#include <cstdint>

#include "training/loop/folder.h"
#include "training/loop/settings.h"

namespace buddhichal::training {

/// Fails if self-play of so many more positions would not fit.
Status check_room(const LoopFolder& folder, const LoopSettings& settings, std::uint64_t positions);

/// How many of the latest generations are in the window, and can be shuffled within the budget. At least one.
Result<int> generations_within_budget(const LoopFolder& folder, const LoopSettings& settings);

}  // namespace buddhichal::training
