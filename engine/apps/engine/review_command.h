#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "base/system/files.h"
#include "review/review.h"

namespace buddhichal::apps {

struct ReviewCommand {
    std::string games_file;
    std::optional<std::string> output;
    std::uint64_t nodes = review::default_nodes;
    bool skips_charts = false;

    Status run() const;
};

/// Reviews one game as the command would if that file held it.
Status review_beside(const Path& file, const notation::PgnGame& game, player::Player& player);

}  // namespace buddhichal::apps
