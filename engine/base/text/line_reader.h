#pragma once

#include <cstddef>
#include <istream>
#include <optional>
#include <string>

namespace buddhichal {

struct TextLine {
    std::string text;
    std::size_t number = 0;  ///< Counted from 1.
    bool too_long = false;   ///< If set, `text` is truncated.
};

/// Reads lines that end in LF, CRLF or CR, in bounded memory. The input is UTF-8, unless it starts with a UTF-16
/// byte-order mark, as files written by Windows shells do.
class LineReader {
public:
    LineReader(std::istream& input, std::size_t max_line_length) : LineReader(*input.rdbuf(), max_line_length) {}
    LineReader(std::streambuf& input, std::size_t max_line_length) : input_(input), max_line_length_(max_line_length) {}

    /// Never reads past the line's end, so it does not block on a pipe that has sent a whole line.
    std::optional<TextLine> next();

private:
    enum class Encoding { Unknown, Utf8, Utf16Little, Utf16Big };

    int next_code_unit();
    void take_buffered_text(std::string& text);

    std::streambuf& input_;
    std::size_t max_line_length_;
    std::size_t lines_read_ = 0;
    Encoding encoding_ = Encoding::Unknown;
    bool after_carriage_return_ = false;
};

}  // namespace buddhichal
