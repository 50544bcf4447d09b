#pragma once

#include <string_view>

#include "training/loop/folder.h"
#include "training/loop/settings.h"

namespace buddhichal::apps {

/// The text of a new folder's `settings`, which is the recipe.
std::string_view default_loop_settings();

/// What the file leaves out is as in a new one.
Result<training::LoopSettings> read_loop_settings(const training::LoopFolder& folder, int threads);

}  // namespace buddhichal::apps
