#include "chess/pgn/comment_layout.h"

#include <algorithm>

#include "base/text/text.h"
#include "chess/pgn/pgn_game.h"

namespace buddhichal::notation {
namespace {

constexpr std::string_view indentation_characters = " \t";

bool opens_command(std::string_view word) {
    return word.find("[%") != std::string_view::npos && !word.ends_with(']');
}

bool is_bullet(std::string_view word) {
    word = word.substr(0, word.find('}'));
    return word == "-" || word == "*";
}

/// The first words of a line of a comment that wrapping keeps together. There must be at least one word.
WordSpan unbreakable_start(WordSpan words) {
    std::size_t count = 1;
    while (count < words.size() && words[count - 1].find('}') == std::string_view::npos &&
           !can_wrap_between(words[count - 1], words[count]))
        ++count;
    return words.first(count);
}

/// What remains of the white space between two words.
std::string normalise_gap(std::string_view gap) {
    const auto breaks = static_cast<std::size_t>(std::ranges::count(gap, '\n'));
    if (breaks == 0) return " ";
    const std::string_view last_line = gap.substr(gap.rfind('\n') + 1);
    const std::size_t indentation = std::min(last_line.find_first_not_of(indentation_characters), last_line.size());
    return std::string(std::min<std::size_t>(breaks, 2), '\n').append(indentation, ' ');
}

}  // namespace

std::string normalise_comment(std::string_view comment) {
    std::string text;
    std::string_view previous;
    text.reserve(comment.size());
    for (std::string_view word = take_word(comment); !word.empty(); word = take_word(comment)) {
        if (!previous.empty())
            text += opens_command(previous) ? " " : normalise_gap({previous.data() + previous.size(), word.data()});
        text += word;
        previous = word;
    }
    return text;
}

bool can_break_between(std::string_view previous, std::string_view word) {
    // Readers take a line that starts with one of these for an ignored line, a tag or a quoted e-mail.
    if (word.starts_with('%') || word.starts_with('[') || word.starts_with('>')) return false;
    // A result followed by a first move looks like an unclosed comment, and then the next game.
    return !opens_command(previous) && !(word.find('1') != std::string_view::npos && parse_result(previous));
}

bool can_wrap_between(std::string_view previous, std::string_view word) {
    return can_break_between(previous, word) && !is_bullet(word);
}

bool is_wrapped(std::string_view line, std::string_view next) {
    // Programs wrap at a width in this range.
    constexpr std::size_t min_width = 75;
    constexpr std::size_t max_width = 80;
    const Words words = split_words(line);
    const Words next_words = split_words(next);
    if (words.empty() || next_words.empty()) return false;
    if (next.find_first_of(indentation_characters) == 0 || is_bullet(next_words.front())) return false;
    if (line.size() > max_width) return unbreakable_start(words).size() == words.size();
    return line.size() + 1 + text_of(unbreakable_start(next_words)).size() > min_width;
}

}  // namespace buddhichal::notation
