#pragma once

#include <cstdint>
#include <functional>
#include <istream>
#include <optional>
#include <string>

#include "base/result.h"
#include "notation/pgn_entry.h"

namespace buddhichal::apps {

struct PgnCounts {
    std::uint64_t good = 0;
    std::uint64_t bad = 0;
};

/// On standard error, as those of the file `name`.
void print_warnings(const notation::PgnEntry& entry, std::string_view name);

/// Returns whether to read on.
using PgnVisitor = std::function<bool(const notation::PgnGame&)>;

/// Hands each usable game to `visit`, and reports bad ones on standard error, as those of `name`. With the stream's
/// size, it shows its progress.
PgnCounts read_pgn_stream(std::istream& stream, std::string_view name, const PgnVisitor& visit,
                          std::optional<std::uint64_t> size = std::nullopt);

/// The same for a file, or standard input for the path "-". One without a good game is an error.
Result<PgnCounts> read_pgn_games(const std::string& path, const PgnVisitor& visit);

}  // namespace buddhichal::apps
