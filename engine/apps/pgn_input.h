#pragma once

#include <cstdint>
#include <functional>
#include <string>

#include "base/result.h"
#include "notation/pgn_game.h"

namespace buddhichal::apps {

struct PgnCounts {
    std::uint64_t good = 0;
    std::uint64_t bad = 0;
};

/// Hands each good game of a file to `visit`, for as long as that returns true, and reports bad ones on
/// standard error. The path "-" is standard input. A file without a good game is an error.
Result<PgnCounts> read_pgn_games(const std::string& path, const std::function<bool(const notation::PgnGame&)>& visit);

}  // namespace buddhichal::apps
