#include "base/text/line_reader.h"

#include <algorithm>
#include <iterator>
#include <utility>

#include <utf8.h>

#include "base/text/get_area.h"

namespace buddhichal {
namespace {

constexpr int end_of_input = std::char_traits<char>::eof();

/// Converts UTF-16 to UTF-8. An unpaired surrogate, as at the end of a truncated line, becomes U+FFFD.
std::string from_utf16(std::u16string units) {
    // `kind` is 0xD800 for the first surrogate of a pair, and 0xDC00 for the second.
    const auto is_surrogate = [&](std::size_t at, char16_t kind) {
        return at < units.size() && (units[at] & 0xFC00) == kind;
    };
    for (std::size_t at = 0; at < units.size(); ++at) {
        if (is_surrogate(at, 0xD800) && is_surrogate(at + 1, 0xDC00)) {
            ++at;
        } else if (is_surrogate(at, 0xD800) || is_surrogate(at, 0xDC00)) {
            units[at] = u'\uFFFD';
        }
    }
    std::string text;
    utf8::utf16to8(units.begin(), units.end(), std::back_inserter(text));
    return text;
}

}  // namespace

std::optional<TextLine> LineReader::next() {
    int unit = next_code_unit();
    if (after_carriage_return_ && unit == '\n') unit = next_code_unit();
    if (unit == end_of_input) return std::nullopt;

    TextLine line{.text = {}, .number = ++lines_read_};
    std::u16string wide;
    for (; unit != end_of_input && unit != '\n' && unit != '\r'; unit = next_code_unit()) {
        line.too_long = line.text.size() + wide.size() >= max_line_length_;
        if (line.too_long) continue;
        if (encoding_ == Encoding::Utf8) {
            line.text += static_cast<char>(unit);
            take_buffered_text(line.text);
        } else {
            wide += static_cast<char16_t>(unit);
        }
    }
    if (!wide.empty()) line.text = from_utf16(std::move(wide));
    after_carriage_return_ = unit == '\r';
    return line;
}

/// Appends the bytes up to the line's end that the stream has buffered, which is far faster than reading each one.
void LineReader::take_buffered_text(std::string& text) {
    // The search for a line feed is bounded, or a file with only carriage returns would take quadratic time.
    constexpr std::size_t max_step = 1024;
    std::string_view bytes = GetArea::of(input_).substr(0, std::min(max_line_length_ - text.size(), max_step));
    bytes = bytes.substr(0, bytes.find('\n'));
    bytes = bytes.substr(0, bytes.find('\r'));
    text += bytes;
    GetArea::consume(input_, bytes.size());
}

int LineReader::next_code_unit() {
    const int first = input_.sbumpc();
    if (encoding_ == Encoding::Unknown) {
        encoding_ = Encoding::Utf8;
        if (first == 0xFF && input_.sgetc() == 0xFE) encoding_ = Encoding::Utf16Little;
        if (first == 0xFE && input_.sgetc() == 0xFF) encoding_ = Encoding::Utf16Big;
    }
    if (encoding_ == Encoding::Utf8 || first == end_of_input) return first;

    const int second = input_.sbumpc();
    if (second == end_of_input) return end_of_input;
    return encoding_ == Encoding::Utf16Little ? second << 8 | first : first << 8 | second;
}

}  // namespace buddhichal
