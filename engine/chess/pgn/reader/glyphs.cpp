#include "chess/pgn/reader/glyphs.h"

#include <algorithm>
#include <array>
#include <span>

#include "base/text/text.h"

namespace buddhichal::notation {
namespace {

/// An annotation symbol and the number of its numeric annotation glyph (NAG).
using Symbol = std::pair<std::string_view, int>;
/// A placeholder number for the check and mate marks, which have no NAG.
constexpr int check_mark = -1;

// The first match wins, so each symbol must be listed before any symbol that is a prefix of it.
// clang-format off
constexpr std::array<Symbol, 46> suffix_symbols{{
    {"!!", 3}, {"??", 4}, {"!?", 5}, {"?!", 6}, {"!", 1}, {"?", 2}, {"‼", 3}, {"⁇", 4}, {"⁉", 5}, {"⁈", 6}, {"□", 7},
    {"+/=", 14}, {"+=", 14}, {"⩲", 14}, {"+/-", 16}, {"±", 16}, {"+--", 20}, {"+-", 18},
    {"=/+", 15}, {"=+", 15}, {"⩱", 15}, {"-/+", 17}, {"∓", 17}, {"--+", 21}, {"-+", 19},
    {"=/∞", 44}, {"=∞", 44}, {"=", 10}, {"∞", 13}, {"~", 13}, {"⨀", 22}, {"⊙", 22}, {"○", 26}, {"⟳", 32}, {"↑", 36},
    {"→", 40}, {"⇆", 132}, {"⇄", 132}, {"⨁", 138}, {"⊕", 138}, {"TN", 146}, {"N", 146},
    {"+", check_mark}, {"#", check_mark}, {"†", check_mark}, {"‡", check_mark}}};
constexpr std::array<Symbol, 6> prefix_symbols{{{"∆", 140}, {"Δ", 140}, {"∇", 141}, {"⌓", 142}, {"≥", 142}, {"≤", 143}}};
// clang-format on

std::optional<ParsedGlyph> parse_leading_symbol(std::string_view word, std::span<const Symbol> symbols) {
    for (const auto& [symbol, number] : symbols) {
        if (word.starts_with(symbol)) return ParsedGlyph{number, symbol.size()};
    }
    return std::nullopt;
}

}  // namespace

std::optional<std::vector<int>> parse_glyphs(std::string_view word) {
    if (word.starts_with('$')) {
        const auto number = parse_integer(word.substr(1));
        if (!number || *number < 0 || *number > 255) return std::nullopt;
        return std::vector{static_cast<int>(*number)};
    }
    if (std::ranges::any_of(word, is_digit)) return std::nullopt;  // A quick exit for moves.
    if (word == "RR") return std::vector{145};                     // An editorial comment.
    if (word == "D") return std::vector{201};                      // Scid's mark for a diagram.

    // A longer run of symbols is a separator line, such as "=====".
    constexpr std::size_t max_symbols = 4;
    std::vector<int> glyphs;
    for (std::size_t symbols = 0; !word.empty(); ++symbols) {
        const auto glyph = symbols < max_symbols ? parse_leading_symbol(word, suffix_symbols) : std::nullopt;
        if (!glyph) return std::nullopt;
        if (glyph->number != check_mark) glyphs.push_back(glyph->number);
        word.remove_prefix(glyph->length);
    }
    return glyphs;
}

std::optional<ParsedGlyph> parse_prefix_glyph(std::string_view word) {
    if (word.empty() || is_ascii(word.front())) return std::nullopt;
    return parse_leading_symbol(word, prefix_symbols);
}

}  // namespace buddhichal::notation
