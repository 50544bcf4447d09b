#include "chess/pgn/reader/words.h"

#include <algorithm>

#include "base/text/text.h"
#include "chess/pgn/reader/glyphs.h"
#include "chess/pgn/reader/tags.h"

namespace buddhichal::notation {
namespace {

using Kind = PgnToken::Kind;

constexpr std::string_view ellipsis = "…";

bool is_one_of(char byte, std::string_view bytes) {
    return std::ranges::any_of(bytes, [&](char member) { return member == byte; });
}

std::size_t leading_digit_count(std::string_view text) {
    return static_cast<std::size_t>(std::ranges::find_if_not(text, is_digit) - text.begin());
}

/// The length of the move number that starts the text, or 0. It matches "12.", "12 ...", "12)" and the 12 of "12e4".
/// Four digits without a dot are more likely a year, or a move in numeric notation.
std::size_t move_number_length(std::string_view text) {
    const std::size_t digits = leading_digit_count(text);
    std::size_t length = digits;
    for (std::size_t at = digits; at < text.size();) {
        const bool is_ellipsis = !is_ascii(text[at]) && text.substr(at).starts_with(ellipsis);
        if (!is_ellipsis && !is_one_of(text[at], ". ")) break;
        at += is_ellipsis ? ellipsis.size() : 1;
        if (text[at - 1] != ' ') length = at;
    }
    if (length > digits) return length;
    if (digits > 0 && digits <= 3 && text.substr(digits).starts_with(") ") && !text.starts_with('0')) return digits + 1;
    const bool continues_as_result = digits < text.size() && is_one_of(text[digits], "-/");
    return digits > 3 || continues_as_result || text.starts_with('0') ? 0 : digits;
}

/// Whether `rest` starts with a promotion piece in brackets, as in e8(Q), and not with a variation.
bool is_bracketed_promotion(std::string_view word, std::string_view rest) {
    return is_one_of(word.back(), "18") && rest.size() >= 3 && rest[0] == '(' && is_one_of(rest[1], "QRBN") &&
           rest[2] == ')';
}

std::size_t word_length(std::string_view text) {
    for (const std::string_view run : {"!?", "*"}) {
        if (is_one_of(text.front(), run)) return std::min(text.find_first_not_of(run), text.size());
    }
    if (text.starts_with('$')) return 1 + leading_digit_count(text.substr(1));
    bool could_be_complete = false;
    std::size_t length = 1;
    for (; length < text.size(); ++length) {
        // No result starts with these.
        static constexpr ByteSet plain("abcdefghx23456789+");
        if (plain.contains(text[length])) {
            could_be_complete |= is_digit(text[length]);
            continue;
        }
        if (text[length] == ' ') break;
        const std::string_view rest = text.substr(length);
        if (is_bracketed_promotion(text.substr(0, length), rest)) return length + 3;
        // A non-ASCII blank, such as a zero-width space, ends the word only if the word could already be a whole move.
        // It therefore separates two moves, but does not split Nf3 after the N.
        const bool is_space = leading_blank_length(rest) > 0 && (could_be_complete || is_ascii(rest.front()));
        if (is_space || is_one_of(rest.front(), ",{};()[$!?*") || parse_leading_result(rest)) break;
        could_be_complete |= is_digit(rest.front()) || rest.front() == 'O';
    }
    return length;
}

/// Converts Unicode dashes and ellipses to ASCII, and removes invisible characters.
std::string normalise_typography(std::string_view word) {
    if (is_all_ascii(word)) return std::string(word);
    std::u32string code_points = code_points_of(replace_all(word, ellipsis, "..."));
    std::erase_if(code_points, [](char32_t code_point) { return code_point != U' ' && is_invisible(code_point); });
    std::ranges::replace_if(
        code_points, [](char32_t dash) { return (dash >= U'‐' && dash <= U'—') || dash == U'−'; }, U'-');
    return to_utf8(code_points);
}

}  // namespace

std::string_view skip_separators(std::string_view text) {
    while (const std::size_t length = text.starts_with(',') ? 1 : leading_blank_length(text))
        text.remove_prefix(length);
    return text;
}

PgnToken lex_word(std::string_view& text) {
    const auto take = [&](Kind kind, std::size_t length) {
        PgnToken token{kind, normalise_typography(text.substr(0, length))};
        text.remove_prefix(length);
        return token;
    };
    if (is_letter(text.front())) return take(Kind::Word, word_length(text));
    if (const auto result = parse_leading_result(text)) return take(Kind::Result, result->length);
    if (const std::size_t length = move_number_length(text); length > 0) return take(Kind::MoveNumber, length);
    return take(Kind::Word, word_length(text));
}

bool looks_like_move(const PgnToken& token) {
    if (token.kind != Kind::Word) return false;
    const std::string_view word = token.text;
    if (word.starts_with("O-O") || word.starts_with("0-0") || word.starts_with("o-o") || word.starts_with("OO"))
        return true;
    constexpr std::size_t max_length = 16;
    const auto rank = static_cast<std::size_t>(word.rend() - std::find_if(word.rbegin(), word.rend(), is_digit) - 1);
    if (rank == 0 || rank > max_length || !is_letter(word[rank - 1])) return false;
    // Only the first letter may be a non-English piece letter.
    static constexpr ByteSet move_letters("abcdefghxkqrnp");
    return std::ranges::all_of(word.substr(1, rank - 1),
                               [](char byte) { return !is_letter(byte) || move_letters.contains(to_lower(byte)); });
}

bool is_prose(std::string_view line) {
    line = line.substr(0, max_sniff_length);
    line = line.substr(0, line.find_first_of("{;"));
    if (line.find(')') < line.find('(')) return false;  // The line closes a variation.

    int moves = 0;
    int others = 0;
    bool starts_with_number = false;
    for (line = skip_separators(line); !line.empty(); line = skip_separators(line)) {
        if (is_one_of(line.front(), "()")) {
            line.remove_prefix(1);
            continue;
        }
        const PgnToken token = lex_word(line);
        starts_with_number |= token.kind == Kind::MoveNumber && moves + others == 0;
        if (token.kind != Kind::Word || parse_glyphs(token.text)) continue;
        ++(looks_like_move(token) ? moves : others);
        if (starts_with_number && moves == 1 && others == 0) return false;
    }
    return others > moves || (others == moves && others > 0 && !starts_with_number);
}

std::size_t find_first_moves(std::string_view line) {
    line = line.substr(0, max_sniff_length);
    for (std::size_t at = line.find("1."); at != std::string_view::npos; at = line.find("1.", at + 1)) {
        std::string_view rest = line.substr(at);
        const auto next = [&] {
            rest = skip_separators(rest);
            return rest.empty() ? PgnToken() : lex_word(rest);
        };
        if ((at == 0 || !is_digit(line[at - 1])) && is_first_move_number(next()) && looks_like_move(next()) &&
            looks_like_move(next()))
            return at;
    }
    return std::string_view::npos;
}

bool ends_with_result(std::string_view text) {
    const Words words = split_words(text.substr(text.size() - std::min(text.size(), max_sniff_length)));
    return !words.empty() && parse_result(words.back());
}

bool could_start_game(std::string_view line) {
    line = skip_separators(line);
    if (const auto tag = parse_leading_tag(line)) return tag->is_unambiguous;
    return line.starts_with('1') && !is_prose(line) && is_first_move_number(lex_word(line));
}

bool is_first_move_number(const PgnToken& token) {
    return token.kind == Kind::MoveNumber && number_of(token) == 1 && std::ranges::count(token.text, '.') <= 1;
}

std::optional<std::int64_t> number_of(const PgnToken& token) {
    return parse_integer(std::string_view(token.text).substr(0, leading_digit_count(token.text)));
}

}  // namespace buddhichal::notation
