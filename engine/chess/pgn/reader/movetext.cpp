#include "chess/pgn/reader/movetext.h"

#include <algorithm>
#include <array>
#include <iterator>
#include <utility>

#include "base/text/text.h"
#include "chess/notation/san.h"
#include "chess/pgn/comment_layout.h"
#include "chess/pgn/reader/glyphs.h"
#include "chess/pgn/reader/words.h"

namespace buddhichal::notation {
namespace {

using Kind = PgnToken::Kind;
using Tokens = std::span<const PgnToken>;

constexpr int max_variation_depth = 100;

bool is_en_passant_mark(std::string_view word) {
    return equal_ignoring_case(word.substr(0, 3), "e.p") || word == "ep";
}

bool is_null_move_text(std::string_view word) {
    return word == "--" || word == "<>" || word == "0000" || word == "@@@@" || equal_ignoring_case(word, "Z0");
}

/// Parses a move with any attached glyphs. The shortest prefix that is a legal move is taken as the move, so the N in
/// a6N is the glyph for a novelty, but the N in a8N is a promotion.
Result<PgnMove> parse_annotated_move(const Position& position, std::string_view word) {
    if (is_null_move_text(word) && !position.in_check()) return PgnMove{};
    if (word.starts_with('P') && parse_san(position, fmt::format("N{}", word.substr(1)))) {
        return fail("{} has the piece letter 'P', which may be an English pawn or a Dutch knight", quote(word));
    }
    constexpr std::size_t max_move_length = 12;
    static constexpr ByteSet move_endings("12345678Oo0");
    std::size_t length = word.size();
    while (length > 0 && !move_endings.contains(word[length - 1])) --length;
    for (; length < std::min(word.size(), max_move_length); ++length) {
        auto glyphs = parse_glyphs(word.substr(length));
        const auto move = glyphs ? parse_san(position, word.substr(0, length)) : Error{};
        if (!move) continue;
        // In Qh5+= the + is a check mark if the move gives check, and otherwise part of the glyph +=.
        if (!glyphs->empty() && word[length] == '+' && position.after(*move).in_check()) {
            glyphs = parse_glyphs(word.substr(length + 1)).value_or(*glyphs);
        }
        return PgnMove{.move = *move, .glyphs = std::move(*glyphs)};
    }
    const auto move = parse_san(position, word);
    if (!move) return move.error();
    return PgnMove{.move = *move};
}

/// The number of tokens before the current variation's closing bracket. `tokens` starts just after the opening one.
std::size_t variation_length(Tokens tokens) {
    int depth = 0;
    const auto closing = std::ranges::find_if(tokens, [&](const PgnToken& token) {
        depth += (token.kind == Kind::OpenVariation ? 1 : 0) - (token.kind == Kind::CloseVariation ? 1 : 0);
        return depth < 0;
    });
    return static_cast<std::size_t>(closing - tokens.begin());
}

/// Attaches a comment to whatever the line ends with: a variation or a move. In an empty line, it goes before the first
/// move.
void add_comment(PgnLine& line, std::string_view text) {
    std::string* comment = &line.comment;
    if (!line.moves.empty()) {
        PgnMove& last = line.moves.back();
        comment = last.variations.empty() ? &last.comment : &last.variations.back().comment_after;
    }
    std::string added = normalise_comment(text);
    if (comment->empty()) {
        *comment = std::move(added);
    } else if (!added.empty()) {
        comment->append(" ").append(added);
    }
}

void add_glyphs(PgnLine& line, const std::vector<int>& glyphs) {
    std::ranges::copy(glyphs, std::back_inserter(line.moves.empty() ? line.glyphs : line.moves.back().glyphs));
}

/// Preserves tokens that could not be parsed, as a comment.
void keep_as_comment(PgnLine& line, Tokens tokens) {
    std::string text;
    for (const PgnToken& token : tokens) {
        if (token.kind != Kind::Result) text.append(" ").append(token.text);
    }
    if (!tokens.empty()) add_comment(line, "Not read:" + text);
}

/// Records an error that leaves the rest of the game usable, and adds a warning that states its consequence.
void add_recoverable_error(PgnEntry& entry, PgnError error, std::string_view consequence) {
    entry.warn(error.line, fmt::format("{}: {}", error.reason, consequence));
    if (!entry.error) entry.error = std::move(error);
}

/// A recursive-descent parser for the main line or one variation.
class LineParser {
public:
    LineParser(Tokens tokens, PgnLine& line, const Position& start, int depth, PgnEntry& entry)
        : rest_(tokens), line_(line), position_(start), previous_(start), depth_(depth), entry_(entry) {
        // Programs number the moves after a FEN in different ways, so the first move number is checked only in games
        // from the standard starting position.
        if (entry.game.start.key() == Position().key()) number_offset_ = 1 - entry.game.start.move_number();
    }

    /// After a failure, `rest()` starts with the offending token.
    Status read() {
        while (!rest_.empty() && entry_.is_usable()) {
            if (Status read = read_token(rest_.front()); !read) return read;
            rest_ = rest_.subspan(1);
        }
        return success;
    }

    Tokens rest() const { return rest_; }

private:
    Status read_token(const PgnToken& token) {
        switch (token.kind) {
        case Kind::Word: return read_word(token);
        case Kind::MoveNumber: move_number_ = number_of(token); break;
        case Kind::OpenVariation: read_variation(); break;
        case Kind::CloseVariation:
            // After a jump in the move numbers, a ( is more likely to be missing, and the moves to be a variation's.
            if (has_misnumbered_move_) return fail("this ) closes no variation");
            entry_.warn(token.line, "this ) closes no variation, and is ignored");
            break;
        case Kind::UnclosedComment: return fail("a comment is opened with {{ and never closed");
        case Kind::Result: has_result_ = depth_ == 0; break;
        case Kind::Comment:
            check_comment(token);
            add_comment(line_, token.text);
            break;
        case Kind::Prose:
            add_recoverable_error(entry_, {token.line, quote(token.text) + " is neither moves nor in braces"},
                                  "it is kept as a comment");
            add_comment(line_, token.text);
            break;
        default: break;
        }
        return success;
    }

    Status read_word(const PgnToken& token) {
        std::string_view word = token.text;
        if (const auto prefix = parse_prefix_glyph(word)) {
            prefix_glyphs_.push_back(prefix->number);
            word.remove_prefix(prefix->length);
        }
        if (word.empty() || is_en_passant_mark(word)) return success;
        // After a move number, a lone N is the first half of a knight move such as "N f3", and not the glyph for a
        // novelty.
        if (const auto glyphs = move_number_ && word == "N" ? std::nullopt : parse_glyphs(word)) {
            add_glyphs(line_, *glyphs);
            return success;
        }
        if (has_result_ && looks_like_move(token)) return fail("the moves go on after the result");
        auto pgn_move = parse_annotated_move(position_, word);
        if (!pgn_move) return pgn_move.error();
        check_move_number(token);
        std::ranges::copy(std::exchange(prefix_glyphs_, {}), std::back_inserter(pgn_move->glyphs));
        previous_ = position_;
        play_move_or_null(position_, pgn_move->move);
        line_.moves.push_back(std::move(*pgn_move));
        return success;
    }

    void check_comment(const PgnToken& comment) {
        if (!comment.follows_semicolon && comment.text.find('{') != std::string::npos) {
            entry_.warn(comment.line, "this comment holds another {: is a } missing?");
        }
        const bool has_next_move = comment.follows_semicolon && position_.side_to_move() == Color::White &&
                                   trim(comment.text).starts_with(fmt::format("{}.", position_.move_number()));
        if (has_next_move) entry_.warn(comment.line, "the moves after this ; are a comment");
    }

    void check_move_number(const PgnToken& move) {
        const auto written = std::exchange(move_number_, std::nullopt);
        if (!written || depth_ > 0) return;
        const std::int64_t offset = *written - position_.move_number();
        if (number_offset_ && offset != *number_offset_) {
            has_misnumbered_move_ = true;
            entry_.warn(move.line,
                        fmt::format("{} has the number {}, where {} is due: a move may be missing or doubled",
                                    quote(move.text), *written, position_.move_number() + *number_offset_));
        }
        number_offset_ = offset;
    }

    /// Reads the variation that starts `rest_`, and leaves `rest_` at the variation's last token.
    void read_variation() {
        const std::size_t opening_line = rest_.front().line;
        const Tokens inner = rest_.subspan(1, variation_length(rest_.subspan(1)));
        const bool is_closed = inner.size() + 1 < rest_.size();
        rest_ = rest_.subspan(inner.size() + (is_closed ? 1 : 0));
        if (depth_ == max_variation_depth) {
            return entry_.reject(
                {opening_line, fmt::format("variations are nested more than {} deep", max_variation_depth)});
        }
        if (!is_closed)
            add_recoverable_error(entry_, {opening_line, "a variation is opened with ( and never closed"},
                                  "the main line ends there");
        if (line_.moves.empty()) {
            add_recoverable_error(entry_, {opening_line, "a variation must follow the move that it replaces"},
                                  "it is kept as a comment");
            return keep_as_comment(line_, inner);
        }

        PgnLine variation;
        LineParser parser(inner, variation, previous_, depth_ + 1, entry_);
        if (const Status read = parser.read(); !read) {
            add_recoverable_error(entry_, {parser.rest().front().line, read.error().message},
                                  "the variation ends there");
            keep_as_comment(variation, parser.rest());
        }
        if (!variation.moves.empty()) return line_.moves.back().variations.push_back(std::move(variation));
        add_glyphs(line_, variation.glyphs);
        add_comment(line_, variation.comment);
    }

    Tokens rest_;
    PgnLine& line_;
    Position position_;
    Position previous_;
    int depth_;
    PgnEntry& entry_;
    bool has_result_ = false;
    bool has_misnumbered_move_ = false;
    std::vector<int> prefix_glyphs_;             ///< Glyphs that belong to the next move.
    std::optional<std::int64_t> move_number_;    ///< The move number written before the next move.
    std::optional<std::int64_t> number_offset_;  ///< The written move number minus `position_.move_number()`.
};

/// Whether the moves before an error can be kept as a usable game. `from_error` starts with the offending token. They
/// cannot be kept if further moves follow, or if that token has a non-English piece letter, because the earlier moves
/// may then have been misread too.
bool can_truncate_at(Tokens from_error) {
    // Players signal the result to an electronic board by placing both kings in the centre, which the board may record
    // as king moves.
    constexpr std::array result_signals{"Kd4", "Kd5", "Ke4", "Ke5"};
    const auto is_real_move = [&](const PgnToken& token) {
        return looks_like_move(token) && std::ranges::count(result_signals, token.text) == 0;
    };
    const PgnToken& first = from_error.front();
    const bool is_foreign = looks_like_move(first) && (first.text.starts_with('P') || foreign_piece_letter(first.text));
    return !is_foreign && std::ranges::none_of(from_error.subspan(1), is_real_move);
}

}  // namespace

void read_movetext(Tokens tokens, PgnEntry& entry) {
    PgnLine& line = entry.game.main_line;
    line.moves.reserve(static_cast<std::size_t>(std::ranges::count(tokens, Kind::Word, &PgnToken::kind)));
    LineParser parser(tokens, line, entry.game.start, 0, entry);
    if (const Status read = parser.read(); !read) {
        const PgnToken& token = parser.rest().front();
        PgnError error{token.line, read.error().message, token.kind == Kind::Word ? token.text : ""};
        if (line.moves.empty() || !can_truncate_at(parser.rest())) return entry.reject(std::move(error));
        add_recoverable_error(entry, std::move(error), "the game ends there");
        keep_as_comment(line, parser.rest());
    }
    if (entry.error && line.moves.empty()) entry.error->is_fatal = true;
}

}  // namespace buddhichal::notation
