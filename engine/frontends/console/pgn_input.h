#pragma once

#include <cstdint>
#include <functional>
#include <istream>
#include <optional>
#include <string>

#include "base/result.h"
#include "chess/pgn/reader/pgn_reader.h"

namespace buddhichal::cli {

/// The numbers of games that were usable (`good`), and that were skipped because of an error (`bad`).
struct PgnCounts {
    std::uint64_t good = 0;
    std::uint64_t bad = 0;

    /// Counts the game, and reports its warnings and any fatal error as from the input `name`. Returns whether it is
    /// usable.
    bool add(const notation::PgnEntry& entry, std::string_view name);
};

/// Prints the warnings to standard error, each prefixed with the input's `name` and the line number.
void print_warnings(const std::vector<notation::PgnWarning>& warnings, std::string_view name);

/// Reads the usable games of a PGN stream. Reports warnings and skipped games on standard error, prefixed with `name`.
class PgnInput {
public:
    /// `before_report` is called before a game's warnings or error are printed, for example to erase a progress line.
    PgnInput(std::istream& stream, std::string name, std::function<void()> before_report)
        : reader_(stream), name_(std::move(name)), before_report_(std::move(before_report)) {}

    std::optional<notation::PgnGame> next();

    const PgnCounts& counts() const { return counts_; }

private:
    notation::PgnReader reader_;
    std::string name_;
    std::function<void()> before_report_;
    PgnCounts counts_;
};

/// Returns whether to continue reading.
using PgnVisitor = std::function<bool(const notation::PgnGame&)>;

/// Passes each usable game of a `NamedInput` to `visit`, in order, and reports as `PgnInput` does. Fails if there is no
/// usable game.
Result<PgnCounts> read_pgn_games(const std::string& path, const PgnVisitor& visit);

}  // namespace buddhichal::cli
