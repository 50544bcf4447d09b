#include "base/text/text.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <cstdlib>
#include <iterator>
#include <limits>
#include <utility>

#include <fmt/format.h>
#include <utf8.h>

namespace buddhichal {
namespace {

/// The last two are the DOS end-of-file character and NUL.
constexpr ByteSet ascii_spaces({" \t\r\n\v\f\x1A\0", 8});
constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
constexpr std::string_view no_break_space = "\xC2\xA0";

/// The length in bytes of the first character if it is white space, and otherwise 0.
std::size_t leading_space_length(std::string_view text) {
    if (is_ascii(text.front())) return ascii_spaces.contains(text.front()) ? 1 : 0;
    for (const std::string_view space : {byte_order_mark, no_break_space}) {
        if (text.starts_with(space)) return space.size();
    }
    return 0;
}

/// The length in bytes of the first character if it is valid, printable UTF-8, and otherwise 0.
std::size_t leading_printable_length(std::string_view text) {
    const std::string_view head = text.substr(0, 4);
    const char* at = head.data();
    const char* const end = at + head.size();
    if (utf8::find_invalid(at, end) == at || is_control(utf8::next(at, end))) return 0;
    return static_cast<std::size_t>(at - head.data());
}

char32_t from_windows_1252(unsigned char byte) {
    // The bytes 0x80 to 0x9F, where Windows-1252 differs from Latin-1.
    constexpr std::u32string_view additions = U"€?‚ƒ„…†‡ˆ‰Š‹Œ?Ž??‘’“”•–—˜™š›œ?žŸ";
    return byte < 0xA0 ? additions[byte - 0x80U] : byte;
}

}  // namespace

std::string to_lower(std::string_view text) {
    std::string lowered(text);
    for (char& character : lowered) character = to_lower(character);
    return lowered;
}

std::string_view take_word(std::string_view& text) {
    while (const std::size_t space = text.empty() ? 0 : leading_space_length(text)) text.remove_prefix(space);
    std::size_t length = 0;
    while (length < text.size() && leading_space_length(text.substr(length)) == 0) ++length;
    const std::string_view word = text.substr(0, length);
    text.remove_prefix(length);
    return word;
}

Words split_words(std::string_view text) {
    Words words;
    for (std::string_view word = take_word(text); !word.empty(); word = take_word(text)) words.push_back(word);
    return words;
}

std::vector<std::string_view> split(std::string_view text, char separator) {
    std::vector<std::string_view> parts;
    for (std::size_t end = text.find(separator); end != std::string_view::npos; end = text.find(separator)) {
        parts.push_back(text.substr(0, end));
        text.remove_prefix(end + 1);
    }
    parts.push_back(text);
    return parts;
}

std::string_view text_of(WordSpan words) {
    if (words.empty()) return {};
    return {words.front().data(), words.back().data() + words.back().size()};
}

std::string_view trim(std::string_view text) {
    std::array<std::string_view, 2> ends{take_word(text)};
    for (std::string_view word = ends[0]; !word.empty(); word = take_word(text)) ends[1] = word;
    return ends[0].empty() ? std::string_view() : text_of(ends);
}

std::string_view unquote(std::string_view text) {
    using Marks = std::pair<std::string_view, std::string_view>;
    static constexpr std::array<Marks, 4> pairs{{{"\"", "\""}, {"'", "'"}, {"“", "”"}, {"‘", "’"}}};
    for (const auto& [open, close] : pairs) {
        if (text.size() >= open.size() + close.size() && text.starts_with(open) && text.ends_with(close)) {
            return text.substr(open.size(), text.size() - open.size() - close.size());
        }
    }
    return text;
}

std::optional<std::int64_t> parse_integer(std::string_view text) {
    const bool negative = text.starts_with('-');
    if (negative || text.starts_with('+')) text.remove_prefix(1);
    if (text.empty() || !std::ranges::all_of(text, is_digit)) return std::nullopt;

    // On overflow, from_chars leaves `magnitude` at its initial value, so the result saturates.
    std::int64_t magnitude = std::numeric_limits<std::int64_t>::max();
    std::from_chars(text.data(), text.data() + text.size(), magnitude);
    return negative ? -magnitude : magnitude;
}

std::optional<double> parse_double(std::string_view text) {
    // Not every standard library implements from_chars for floating-point types.
    const std::string terminated(text);
    char* end = nullptr;
    const double value = std::strtod(terminated.c_str(), &end);
    const bool is_fully_parsed = !text.empty() && end == terminated.c_str() + terminated.size();
    return is_fully_parsed && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

bool is_utf8(std::string_view text) {
    return utf8::is_valid(text.begin(), text.end());
}

std::string to_utf8(std::string_view text) {
    std::string converted;
    const char* const end = text.data() + text.size();
    for (const char* at = text.data();; ++at) {
        const char* const invalid = utf8::find_invalid(at, end);
        converted.append(at, invalid);
        if (invalid == end) return converted;
        at = invalid;
        utf8::append(from_windows_1252(static_cast<unsigned char>(*at)), std::back_inserter(converted));
    }
}

std::string to_utf8(std::u32string_view code_points) {
    std::string text;
    utf8::utf32to8(code_points.begin(), code_points.end(), std::back_inserter(text));
    return text;
}

std::u32string code_points_of(std::string_view text) {
    const std::string valid = to_utf8(text);
    std::u32string code_points;
    utf8::utf8to32(valid.begin(), valid.end(), std::back_inserter(code_points));
    return code_points;
}

bool is_invisible(char32_t code_point) {
    // Unicode's spaces and "default ignorable" characters, and the blank Braille pattern.
    using Range = std::pair<char32_t, char32_t>;
    // clang-format off
    static constexpr std::array<Range, 20> ranges{{
        {0x20, 0x20}, {0xA0, 0xA0}, {0xAD, 0xAD}, {0x34F, 0x34F}, {0x61C, 0x61C}, {0x115F, 0x1160}, {0x1680, 0x1680},
        {0x17B4, 0x17B5}, {0x180B, 0x180F}, {0x2000, 0x200F}, {0x2028, 0x202F}, {0x205F, 0x206F}, {0x2800, 0x2800},
        {0x3000, 0x3000}, {0x3164, 0x3164}, {0xFE00, 0xFE0F}, {0xFEFF, 0xFEFF}, {0xFFA0, 0xFFA0}, {0x1D173, 0x1D17A},
        {0xE0000, 0xE0FFF}}};
    // clang-format on
    return std::ranges::any_of(ranges,
                               [&](Range range) { return code_point >= range.first && code_point <= range.second; });
}

std::size_t leading_blank_length(std::string_view text) {
    if (text.empty()) return 0;
    if (is_ascii(text.front())) return text.front() <= ' ' ? 1 : 0;
    const std::size_t length = leading_printable_length(text);
    return length > 0 && is_invisible(utf8::peek_next(text.begin(), text.end())) ? length : 0;
}

std::string to_single_line(std::string_view text) {
    std::u32string code_points = code_points_of(text);
    std::ranges::replace_if(code_points, is_control, U' ');
    return to_utf8(code_points);
}

std::string escape_xml(std::string_view text) {
    std::string escaped;
    // XML forbids control characters, U+FFFE and U+FFFF, even when they are escaped.
    for (const char character :
         replace_all(replace_all(to_single_line(text), "\xEF\xBF\xBE", " "), "\xEF\xBF\xBF", " ")) {
        if (std::string_view("<>&\"'").find(character) != std::string_view::npos) {
            escaped += fmt::format("&#{};", static_cast<int>(character));
        } else {
            escaped += character;
        }
    }
    return escaped;
}

std::string replace_all(std::string_view text, std::string_view pattern, std::string_view replacement) {
    std::string replaced;
    for (std::size_t at = text.find(pattern); at != std::string_view::npos; at = text.find(pattern)) {
        replaced.append(text.substr(0, at)).append(replacement);
        text.remove_prefix(at + pattern.size());
    }
    return replaced.append(text);
}

std::string quote(std::string_view text) {
    constexpr std::size_t max_length = 160;
    std::string shown;
    while (!text.empty() && shown.size() < max_length) {
        const std::size_t length = leading_printable_length(text);
        if (length > 0) {
            shown += text.substr(0, length);
        } else {
            shown += fmt::format("\\x{:02x}", static_cast<unsigned char>(text.front()));
        }
        text.remove_prefix(std::max<std::size_t>(length, 1));
    }
    return fmt::format("'{}{}'", shown, text.empty() ? "" : "...");
}

}  // namespace buddhichal
