#include "notation/pgn/lexer.h"

#include <algorithm>
#include <utility>

#include "base/result.h"
#include "base/text/text.h"
#include "notation/pgn/tags.h"
#include "notation/pgn/words.h"

namespace buddhichal::notation {
namespace {

using Kind = PgnToken::Kind;
using Place = PgnToken::Place;

/// Where the first tag of a line begins, as after a title or a forum's [pgn].
std::size_t find_quoted_tag(std::string_view line) {
    const std::size_t bracket = line.substr(0, line.find('"')).rfind('[');
    const auto tag = bracket == std::string_view::npos ? std::nullopt : leading_tag(line.substr(bracket));
    return tag && tag->is_quoted ? bracket : std::string_view::npos;
}

}  // namespace

PgnToken PgnLexer::next() {
    for (rest_ = skip_separators(rest_); rest_.empty();) {
        if (!load_line()) return {.kind = Kind::End, .line = line_.number, .place = Place::StartsParagraph};
    }
    const std::size_t line = line_.number;
    const Place place = std::exchange(place_, Place::WithinLine);
    PgnToken token = cut_token();
    token.line = line;
    token.place = place;
    switch (token.kind) {
    case Kind::Tag:
    case Kind::BrokenTag: part_ = Part::Tags; break;
    case Kind::Result:
    case Kind::UnclosedComment: part_ = Part::Open; break;
    case Kind::Comment:
    case Kind::Prose: break;
    default: part_ = Part::Moves;
    }
    return token;
}

bool PgnLexer::load_line() {
    auto line = lines_.next();
    if (!line) return false;
    line_ = std::move(*line);
    if (line_.text.starts_with('%')) return true;  // PGN's escape.
    rest_ = skip_separators(line_.text);
    place_ = std::max(place_, rest_.empty() ? Place::StartsParagraph : Place::StartsLine);
    if (rest_.empty()) part_ = Part::Open;
    return true;
}

PgnToken PgnLexer::cut_token() {
    if (lines_.is_compressed() || line_.too_long) {
        rest_ = {};
        return {Kind::Fault, line_.too_long ? fmt::format("the line is longer than {} MB", longest_pgn_game / megabyte)
                                            : "the file is compressed: unpack it first"};
    }
    if (rest_.starts_with('[')) return cut_bracket();
    if (rest_.starts_with('{') || rest_.starts_with(';')) return cut_comment();
    if (part_ == Part::Open && !leading_result(rest_) &&
        is_prose(rest_.substr(0, find_quoted_tag(rest_.substr(0, 200)))))
        return cut_prose();
    if (rest_.starts_with('(')) return cut(Kind::OpenVariation, 1);
    if (rest_.starts_with(')')) return cut(Kind::CloseVariation, 1);
    return take_word(rest_);
}

PgnToken PgnLexer::cut_bracket() {
    if (auto written = leading_tag(rest_); written && (written->is_quoted || part_ != Part::Moves)) {
        rest_.remove_prefix(written->length);
        return {Kind::Tag, std::move(written->tag.name), std::move(written->tag.value)};
    }
    const std::size_t end = rest_.find(']');
    const std::size_t length = end == std::string_view::npos ? std::string_view::npos : end + 1;
    // A command such as [%clk 0:03:00] that has lost its braces.
    if (rest_.starts_with("[%") && end != std::string_view::npos) return cut(Kind::Comment, length);
    if (part_ == Part::Open && end != std::string_view::npos && rest_.find_first_of(" \"") > end)
        return cut(Kind::Prose, length);
    const bool starts_line = rest_.size() == skip_separators(line_.text).size();
    return part_ == Part::Moves && !starts_line ? cut(Kind::Word, length)
                                                : cut(Kind::BrokenTag, std::string_view::npos);
}

PgnToken PgnLexer::cut_prose() {
    const std::string_view before_comment = rest_.substr(0, rest_.find('{'));
    return cut(Kind::Prose, std::min(before_comment.size(), std::max<std::size_t>(find_quoted_tag(before_comment), 1)));
}

PgnToken PgnLexer::cut_comment() {
    const bool ends_with_line = rest_.starts_with(';');
    rest_.remove_prefix(1);
    if (ends_with_line) return {Kind::Comment, replace_all(std::exchange(rest_, {}), "{", "(")};
    const std::size_t end = rest_.find('}');
    if (end == std::string_view::npos) return cut_long_comment();
    PgnToken comment = cut(Kind::Comment, end);
    rest_.remove_prefix(1);
    return comment;
}

/// A forgotten brace must not swallow the games that follow. So from a line that could start one, the lines are
/// held, and are given back unless the next brace closes the comment.
PgnToken PgnLexer::cut_long_comment() {
    std::string comment(std::exchange(rest_, {}));
    const auto add = [&](std::string_view text) {
        if (comment.size() <= longest_pgn_game) comment.append(" ").append(text);
    };
    std::vector<TextLine> held;
    std::size_t held_size = 0;
    for (auto line = lines_.next(); line; line = lines_.next()) {
        const bool is_held = !held.empty() || could_start_game(line->text);
        const std::size_t brace = line->text.find_first_of(is_held ? "{}" : "}");
        if (brace != std::string_view::npos && line->text[brace] == '}') {
            for (const TextLine& earlier : held) add(earlier.text);
            line_ = std::move(*line);
            add(std::string_view(line_.text).substr(0, brace));
            rest_ = std::string_view(line_.text).substr(brace + 1);
            return {Kind::Comment, std::move(comment)};
        }
        if (!is_held) {
            add(line->text);
            continue;
        }
        held_size += line->text.size() + sizeof(TextLine);
        held.push_back(std::move(*line));
        if (brace != std::string_view::npos || held_size > longest_pgn_game) break;
    }
    lines_.put_back(std::move(held));
    place_ = Place::StartsParagraph;
    return {Kind::UnclosedComment, std::move(comment)};
}

PgnToken PgnLexer::cut(Kind kind, std::size_t length) {
    PgnToken token{kind, std::string(rest_.substr(0, length))};
    rest_.remove_prefix(token.text.size());
    return token;
}

}  // namespace buddhichal::notation
