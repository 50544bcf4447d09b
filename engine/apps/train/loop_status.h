#pragma once

#include <string_view>

#include "training/loop/folder_lock.h"

namespace buddhichal::apps {

/// What a stage's progress counts, in the plural.
std::string_view unit_of(training::Stage stage);

/// A whole sentence.
std::string_view describe_state(const training::LoopFolder& folder, training::LoopState state);

/// The rows of `log.tsv`, and after a blank line the rest, for people.
Status print_loop_status(const training::LoopFolder& folder);

}  // namespace buddhichal::apps
