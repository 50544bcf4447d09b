#pragma once

#include <string>
#include <vector>

#include "base/result.h"

namespace buddhichal::apps {

/// Fits the search's move prior to games, and writes its weights as source.
struct PriorCommand {
    std::vector<std::string> games_files;
    std::string output;

    Status run() const;
};

}  // namespace buddhichal::apps
