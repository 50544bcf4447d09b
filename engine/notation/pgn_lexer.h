#pragma once

#include <cstddef>
#include <istream>
#include <optional>
#include <string>
#include <string_view>

#include "base/system/memory.h"
#include "base/text/line_reader.h"

namespace buddhichal::notation {

/// The most text that one game may have, and so one line.
inline constexpr std::size_t longest_pgn_game = 4 * megabyte;

struct PgnToken {
    enum class Kind { Tag, MoveNumber, Word, Result, Comment, OpenVariation, CloseVariation, Fault, End };

    Kind kind = Kind::End;
    std::string text{};   ///< A tag's name, or what is wrong for a fault.
    std::string value{};  ///< A tag's value.
    std::size_t line = 0;
    bool follows_blank_line = false;
};

/// Cuts PGN into tokens, a line at a time. It knows nothing of chess.
class PgnLexer {
public:
    explicit PgnLexer(std::istream& input) : lines_(input, longest_pgn_game) {}

    PgnToken next();

private:
    bool load_line();
    void skip_spaces();
    PgnToken cut_token();
    PgnToken cut_tag();
    PgnToken cut_comment();
    PgnToken cut_word();
    std::string_view take(std::size_t count);

    LineReader lines_;
    TextLine line_;
    std::string_view rest_;  ///< The unread end of `line_`.
    bool after_blank_line_ = false;
    bool has_given_up_ = false;
};

}  // namespace buddhichal::notation
