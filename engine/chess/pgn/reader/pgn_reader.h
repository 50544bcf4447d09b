#pragma once

#include <istream>
#include <optional>
#include <vector>

#include "chess/pgn/reader/pgn_entry.h"
#include "chess/pgn/reader/splitter.h"

namespace buddhichal::notation {

/// One game's tokens. Parsing them takes most of the time of reading a game, and any thread may do it.
struct UnparsedGame {
    std::vector<PgnToken> tokens;
    /// Set for one game of a file that is not UTF-8, to carry the warning.
    std::optional<std::size_t> first_non_utf8_line{};

    PgnEntry parse() &&;
};

/// Reads games one at a time, in bounded memory. A malformed game does not affect the others.
///
/// The stages are `PgnLines` (decoding), `PgnLexer` (tokens), `PgnSplitter` (game boundaries) and `read_movetext`.
class PgnReader {
public:
    explicit PgnReader(std::istream& input) : splitter_(input) {}

    std::optional<PgnEntry> next();
    std::optional<UnparsedGame> next_unparsed();

private:
    PgnSplitter splitter_;
    bool has_warned_of_encoding_ = false;
};

}  // namespace buddhichal::notation
