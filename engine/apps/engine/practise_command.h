#pragma once

#include <optional>
#include <string>

#include "apps/engine/file_review.h"

namespace buddhichal::apps {

struct PractiseCommand {
    FileReview games;  ///< Without a file, no puzzles are added.
    std::optional<std::string> deck_file;
    std::size_t count = 10;

    Status run() const;
};

}  // namespace buddhichal::apps
