#include "chess/notation/fen_fields.h"

#include <algorithm>

#include "base/text/text.h"
#include "chess/notation/san.h"
#include "chess/types/square.h"

namespace buddhichal {
namespace {

std::string without_enclosing_quotes(std::string_view text) {
    std::string unquoted(unquote(trim(text)));
    if (unquoted.starts_with('"') || unquoted.starts_with('\'')) {
        const std::size_t closing = unquoted.find(unquoted.front(), 1);
        if (closing != std::string::npos) unquoted.front() = unquoted[closing] = ' ';
    }
    return unquoted;
}

/// If a quoted operand opens at `start`, returns the index of its closing quotation mark, and otherwise `start`. The
/// opening mark must follow a space or a semicolon, and the closing mark must be followed by one of those or end the
/// text.
std::size_t skip_quoted_operand(std::string_view text, std::size_t start) {
    const auto is_delimiter = [&](std::size_t at) {
        return at >= text.size() || text[at] == ';' || leading_blank_length(text.substr(at)) > 0;
    };
    if (text[start] != '"' || start == 0 || !is_delimiter(start - 1)) return start;
    const std::size_t next = text.find('"', start + 1);
    return next != std::string_view::npos && is_delimiter(next + 1) ? next : start;
}

/// Splits at the semicolons outside quoted operands. A quotation mark inside a word, such as the sign for seconds in
/// the time 01'05", does not open an operand.
std::vector<std::string_view> split_clauses(std::string_view text) {
    std::vector<std::string_view> clauses;
    std::size_t start = 0;
    for (std::size_t index = 0; index < text.size(); index = skip_quoted_operand(text, index) + 1) {
        if (text[index] != ';') continue;
        clauses.push_back(text.substr(start, index - start));
        start = index + 1;
    }
    clauses.push_back(text.substr(start));
    return clauses;
}

/// Recognises the standard EPD opcodes that occur in practice, including the comments c0, c1 and so on, and a perft
/// suite's D1, D2 and so on.
bool is_known_opcode(std::string_view word) {
    const std::string opcode = to_lower(word);
    const bool is_numbered = opcode.size() >= 2 && (opcode[0] == 'c' || opcode[0] == 'd') &&
                             std::all_of(opcode.begin() + 1, opcode.end(), is_digit);
    const Words opcodes = split_words("acd acn acs am bm ce dm eco fmvn hmvc id pm pv sm");
    return is_numbered || std::ranges::find(opcodes, opcode) != opcodes.end();
}

bool starts_move_list(std::string_view word) {
    return (word.size() >= 4 && parse_square(word.substr(0, 2)) && parse_square(word.substr(2, 2))) ||
           equal_ignoring_case(word, "moves") || equal_ignoring_case(word, "move");
}

/// Whether the words are an EPD operation. If no semicolon ends them, the first word must be a known opcode, or a
/// lower-case word that follows a semicolon.
bool is_operation(WordSpan words, bool is_unterminated, bool follows_semicolon) {
    if (starts_move_list(words[0])) return false;
    if (!is_unterminated || (is_known_opcode(words[0]) && (words.size() > 1 || follows_semicolon))) return true;
    return follows_semicolon && words[0].find_first_not_of("abcdefghijklmnopqrstuvwxyz_#/") == std::string_view::npos;
}

/// Whether the words are further moves of the last operation, as in `bm Kd2; Rc8;`.
bool continues_move_list(WordSpan words, const std::vector<EpdOperation>& operations) {
    const auto is_move = [](std::string_view word) { return !notation::parse_move_patterns(word).empty(); };
    return !operations.empty() && (operations.back().opcode == "bm" || operations.back().opcode == "am") &&
           std::ranges::all_of(words, is_move) && (words.size() == 1 || !is_known_opcode(words[0]));
}

/// The number of words in the first operation. Some files omit the semicolons, as in `bm Ra8 dm 1`, so a known opcode
/// ends an operation that cannot hold free text. Opcodes that are also squares, such as c4, do not.
std::size_t operation_length(WordSpan words) {
    const auto is_opcode = [](std::string_view word) { return is_known_opcode(word) && !parse_square(word); };
    const std::string opcode = to_lower(words[0]);
    if (opcode != "bm" && opcode != "am" && opcode != "dm") return words.size();
    return static_cast<std::size_t>(std::find_if(words.begin() + 1, words.end(), is_opcode) - words.begin());
}

/// Whether the word should be read as FEN field number `index`, counted from 0, and not as the start of an operation.
bool is_field(std::string_view word, std::size_t index) {
    switch (index) {
    case 0:
    case 1: return true;
    case 2: return looks_like_castling_rights(word) || !is_known_opcode(word);
    case 3: return parse_square(word) || !is_known_opcode(word);
    case 4:
    case 5: return word.size() == 1 || is_digit(word[0]) || word[0] == '-' || word[0] == '+';
    default: return false;
    }
}

}  // namespace

bool looks_like_castling_rights(std::string_view word) {
    return to_lower(word).find_first_not_of("-kqabcdefgh") == std::string::npos;
}

Result<FenFields> split_fen(std::string_view text) {
    const std::string unquoted = without_enclosing_quotes(text);
    const auto clauses = split_clauses(unquoted);

    FenFields split;
    for (const std::string_view& clause : clauses) {
        const Words words = split_words(clause);
        WordSpan rest = words;
        while (&clause == &clauses.front() && !rest.empty() && is_field(rest[0], split.fields.size())) {
            split.fields.emplace_back(rest[0]);
            rest = rest.subspan(1);
        }
        const bool has_board = !split.fields.empty() && split.fields[0].find('/') != std::string::npos;
        if (rest.empty() || !has_board) continue;

        if (continues_move_list(rest, split.operations)) {
            split.operations.back().operands.append(" ").append(text_of(rest));
            continue;
        }
        if (!is_operation(rest, &clause == &clauses.back(), clauses.size() > 1)) {
            return fail("{} follows the FEN, and is not an EPD operation", quote(text_of(rest)));
        }
        while (!rest.empty()) {
            const std::size_t length = operation_length(rest);
            split.operations.push_back({to_lower(rest[0]), std::string(text_of(rest.subspan(1, length - 1)))});
            rest = rest.subspan(length);
        }
    }
    return split;
}

}  // namespace buddhichal
