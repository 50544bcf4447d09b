#include "base/text/text.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <limits>
#include <utility>

#include <fmt/format.h>

namespace buddhichal {
namespace {

constexpr std::string_view ascii_spaces = " \t\r\n\v\f";
constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
constexpr std::string_view no_break_space = "\xC2\xA0";

/// The bytes in the space that starts the text, or 0 if it starts with something else.
std::size_t leading_space(std::string_view text) {
    if (ascii_spaces.find(text.front()) != std::string_view::npos) return 1;
    for (const std::string_view space : {byte_order_mark, no_break_space}) {
        if (text.starts_with(space)) return space.size();
    }
    return 0;
}

/// The bytes in the printable UTF-8 character that starts the text, or 0 if there is none.
std::size_t leading_printable(std::string_view text) {
    const auto byte = [&](std::size_t at) { return static_cast<unsigned char>(text[at]); };
    const unsigned char lead = byte(0);
    if (lead < 0x80) return lead >= 0x20 && lead != 0x7F ? 1 : 0;
    if (lead < 0xC2 || lead > 0xF4) return 0;

    const std::size_t length = 2U + (lead >= 0xE0) + (lead >= 0xF0);
    if (text.size() < length) return 0;
    for (std::size_t at = 1; at < length; ++at) {
        if ((byte(at) & 0xC0) != 0x80) return 0;
    }
    const bool control_or_overlong = (lead == 0xC2 || lead == 0xE0) && byte(1) < 0xA0;
    const bool surrogate = lead == 0xED && byte(1) >= 0xA0;
    const bool out_of_range = (lead == 0xF0 && byte(1) < 0x90) || (lead == 0xF4 && byte(1) >= 0x90);
    return control_or_overlong || surrogate || out_of_range ? 0 : length;
}

}  // namespace

std::string to_lower(std::string_view text) {
    std::string lowered(text);
    for (char& letter : lowered) letter = to_lower(letter);
    return lowered;
}

bool equal_ignoring_case(std::string_view left, std::string_view right) {
    return std::ranges::equal(left, right, [](char a, char b) { return to_lower(a) == to_lower(b); });
}

Words split_words(std::string_view text) {
    Words words;
    while (!text.empty()) {
        std::size_t length = leading_space(text);
        if (length == 0) {
            while (length < text.size() && leading_space(text.substr(length)) == 0) ++length;
            words.push_back(text.substr(0, length));
        }
        text.remove_prefix(length);
    }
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
    return text_of(split_words(text));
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

    // On overflow, from_chars leaves the value as it was.
    std::int64_t magnitude = std::numeric_limits<std::int64_t>::max();
    std::from_chars(text.data(), text.data() + text.size(), magnitude);
    return negative ? -magnitude : magnitude;
}

std::string to_utf8(std::string_view text) {
    static const auto windows_additions = split("€ ? ‚ ƒ „ … † ‡ ˆ ‰ Š ‹ Œ ? Ž ? ? ‘ ’ “ ” • – — ˜ ™ š › œ ? ž Ÿ", ' ');
    std::string converted;
    while (!text.empty()) {
        const auto byte = static_cast<unsigned char>(text.front());
        const std::size_t length = byte < 0x80 ? 1 : leading_printable(text);
        if (length > 0) {
            converted += text.substr(0, length);
        } else if (byte < 0xA0) {
            converted += windows_additions[byte - 0x80U];
        } else {
            converted += {static_cast<char>(0xC0 | byte >> 6), static_cast<char>(0x80 | (byte & 0x3F))};
        }
        text.remove_prefix(std::max<std::size_t>(length, 1));
    }
    return converted;
}

std::string replace_all(std::string_view text, std::string_view unwanted, std::string_view replacement) {
    std::string replaced;
    for (std::size_t at = text.find(unwanted); at != std::string_view::npos; at = text.find(unwanted)) {
        replaced.append(text.substr(0, at)).append(replacement);
        text.remove_prefix(at + unwanted.size());
    }
    return replaced.append(text);
}

std::string quote(std::string_view text) {
    constexpr std::size_t longest = 160;
    std::string shown;
    while (!text.empty() && shown.size() < longest) {
        const std::size_t length = leading_printable(text);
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
