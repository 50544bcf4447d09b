#include "terminal/layout.h"

#include <algorithm>

#include "base/text/text.h"

namespace buddhichal::terminal {
namespace {

bool starts_character(char byte) {
    return (byte & 0xC0) != 0x80;
}

std::size_t character_count(std::string_view text) {
    return static_cast<std::size_t>(std::ranges::count_if(text, starts_character));
}

}  // namespace

std::string printable(std::string_view text, std::size_t width) {
    std::string shown = to_utf8(text);
    std::ranges::replace_if(
        shown, [](char byte) { return static_cast<unsigned char>(byte) < ' ' || byte == 0x7F; }, ' ');
    if (character_count(shown) <= width) return shown;
    std::size_t end = 0;
    for (std::size_t kept = 0; kept + 3 < width; kept += starts_character(shown[end])) ++end;
    return shown.substr(0, end) + "...";
}

std::string without_accents(std::string_view text) {
    // U+00C0 to U+00FF, which share their first byte.
    constexpr std::string_view bases = "AAAAAAACEEEEIIIIDNOOOOOxOUUUUY?saaaaaaaceeeeiiiidnooooo/ouuuuy?y";
    std::string plain;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (text[at] == '\xC3' && at + 1 < text.size()) {
            plain += bases[static_cast<std::size_t>(text[at + 1] & 0x3F)];
        } else if (starts_character(text[at])) {
            plain += (text[at] & 0x80) != 0 ? '?' : text[at];
        }
    }
    return plain;
}

Lines wrap(std::string_view text, std::size_t width) {
    Lines lines;
    for (const std::string_view word : split_words(text)) {
        if (lines.empty() || character_count(lines.back()) + 1 + character_count(word) > width) {
            lines.emplace_back(word);
        } else {
            lines.back().append(" ").append(word);
        }
    }
    return lines;
}

std::string join_lines(const Lines& lines) {
    std::string text;
    for (const std::string& line : lines) text.append(line, 0, line.find_last_not_of(' ') + 1).append("\n");
    return text;
}

}  // namespace buddhichal::terminal
