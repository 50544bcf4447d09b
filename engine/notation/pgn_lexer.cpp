#include "notation/pgn_lexer.h"

#include <algorithm>
#include <array>
#include <utility>

#include "base/result.h"
#include "base/text/text.h"
#include "notation/pgn_game.h"

namespace buddhichal::notation {
namespace {

using Kind = PgnToken::Kind;

/// The last is the end-of-file mark of DOS.
constexpr std::string_view pgn_spaces = " \t\v\f\x1A";
constexpr std::string_view digits = "0123456789";

PgnToken fault(const Error& error) {
    return {.kind = Kind::Fault, .text = error.message};
}

bool starts_an_archive(std::string_view line) {
    static constexpr std::array<std::string_view, 6> signatures{"\x1F\x8B",
                                                                "\x28\xB5\x2F\xFD",
                                                                "BZh",
                                                                "PK\x03\x04",
                                                                "\xFD"
                                                                "7zXZ",
                                                                "7z\xBC\xAF"};
    return std::ranges::any_of(signatures, [&](std::string_view signature) { return line.starts_with(signature); });
}

std::string clean_line(std::string_view line) {
    const std::string without_marks = replace_all(to_utf8(line), "\xEF\xBB\xBF", "");
    return replace_all(replace_all(without_marks, "\xC2\xA0", " "), std::string_view("\0", 1), " ");
}

struct TagValue {
    std::string text;
    std::size_t length;  ///< Of what was read, the closing bracket included.
};

/// Ends at a quotation mark only if the bracket follows, since few programs escape the marks inside.
std::optional<TagValue> read_tag_value(std::string_view text, bool has_escapes) {
    std::string value;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const std::string_view pair = text.substr(at, 2);
        if (has_escapes && (pair == R"(\")" || pair == R"(\\)")) {
            ++at;
        } else if (text[at] == '"') {
            const std::size_t next = text.find_first_not_of(pgn_spaces, at + 1);
            if (next != std::string_view::npos && text[next] == ']') return TagValue{value, next + 1};
        }
        value += text[at];
    }
    return std::nullopt;
}

}  // namespace

PgnToken PgnLexer::next() {
    for (skip_spaces(); rest_.empty(); skip_spaces()) {
        if (!load_line()) return {.kind = Kind::End, .line = line_.number};
        if (rest_.starts_with('%')) rest_ = {};
    }
    const std::size_t first_line = line_.number;
    const bool follows_blank_line = std::exchange(after_blank_line_, false);
    PgnToken token = cut_token();
    token.line = first_line;
    token.follows_blank_line = follows_blank_line;
    return token;
}

bool PgnLexer::load_line() {
    rest_ = {};
    auto line = has_given_up_ ? std::nullopt : lines_.next();
    if (!line) return false;
    line_ = std::move(*line);
    has_given_up_ = line_.number == 1 && starts_an_archive(line_.text);
    line_.text = clean_line(line_.text);
    rest_ = line_.text;
    after_blank_line_ |= rest_.find_first_not_of(pgn_spaces) == std::string_view::npos;
    return true;
}

void PgnLexer::skip_spaces() {
    take(rest_.find_first_not_of(pgn_spaces));
}

PgnToken PgnLexer::cut_token() {
    if (has_given_up_ || line_.too_long) {
        rest_ = {};
        return fault(has_given_up_ ? fail("the file is compressed: unpack it first")
                                   : fail("the line is longer than {} MB", longest_pgn_game / megabyte));
    }
    switch (rest_.front()) {
    case '[': return cut_tag();
    case '{': return cut_comment();
    case ';': return {.kind = Kind::Comment, .text = std::string(take(rest_.size()).substr(1))};
    case '(': return {.kind = Kind::OpenVariation, .text = std::string(take(1))};
    case ')': return {.kind = Kind::CloseVariation, .text = std::string(take(1))};
    default: return cut_word();
    }
}

PgnToken PgnLexer::cut_tag() {
    const std::string_view whole = rest_;
    take(1);
    skip_spaces();
    const std::string_view name = take(rest_.find_first_of(" \t\"]"));
    skip_spaces();
    if (!name.empty() && take(1) == "\"") {
        for (const bool has_escapes : {true, false}) {
            if (auto value = read_tag_value(rest_, has_escapes)) {
                take(value->length);
                return {.kind = Kind::Tag, .text = std::string(name), .value = std::move(value->text)};
            }
        }
    }
    rest_ = {};
    return fault(fail("{} is not a tag like [White \"Name\"]", quote(whole)));
}

PgnToken PgnLexer::cut_comment() {
    take(1);
    std::string comment;
    while (rest_.find('}') == std::string_view::npos) {
        if (comment.size() <= longest_pgn_game) comment.append(rest_).append(" ");
        after_blank_line_ = rest_.find_first_not_of(pgn_spaces) == std::string_view::npos;
        // A forgotten brace must not swallow the games that follow.
        if (!load_line() || (after_blank_line_ && to_lower(trim(rest_)).starts_with("[event \""))) {
            return fault(fail("a comment is opened with {{ and never closed"));
        }
    }
    comment += take(rest_.find('}'));
    take(1);
    after_blank_line_ = false;
    return {.kind = Kind::Comment, .text = std::move(comment)};
}

PgnToken PgnLexer::cut_word() {
    const std::size_t number_length = std::min(rest_.find_first_not_of(digits), rest_.size());
    const std::string_view after_number = rest_.substr(number_length);
    if (after_number.empty() || after_number.starts_with("…") || after_number.substr(0, 1).find_first_of(". \t") == 0) {
        const std::string_view number = take(number_length);
        while (rest_.starts_with('.') || rest_.starts_with("…")) take(rest_.starts_with('.') ? 1 : std::size("…") - 1);
        return {.kind = Kind::MoveNumber, .text = std::string(number)};
    }

    const bool is_assessment = rest_.front() == '!' || rest_.front() == '?';
    const std::string_view word =
        take(is_assessment ? rest_.find_first_not_of("!?") : rest_.find_first_of(" \t\v\f\x1A{};()[$!?*", 1));
    return {.kind = parse_result(word) ? Kind::Result : Kind::Word, .text = std::string(word)};
}

std::string_view PgnLexer::take(std::size_t count) {
    const std::string_view taken = rest_.substr(0, count);
    rest_.remove_prefix(taken.size());
    return taken;
}

}  // namespace buddhichal::notation
