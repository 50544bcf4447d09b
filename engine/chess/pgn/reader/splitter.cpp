#include "chess/pgn/reader/splitter.h"

#include <algorithm>
#include <iterator>
#include <utility>

#include "base/result.h"
#include "base/text/text.h"
#include "chess/pgn/reader/tags.h"
#include "chess/pgn/reader/words.h"

namespace buddhichal::notation {
namespace {

using Kind = PgnToken::Kind;
using Place = PgnToken::Place;

constexpr std::size_t max_tags = 500;
constexpr std::size_t typical_token_count = 384;

bool is_tag(const PgnToken& token) {
    return token.kind == Kind::Tag || token.kind == Kind::MalformedTag;
}

bool is_comment_or_prose(const PgnToken& token) {
    return token.kind == Kind::Comment || token.kind == Kind::Prose;
}

/// Accumulates the tokens of one game, and detects where the next game begins.
class Chunk {
public:
    Chunk() { tokens_.reserve(typical_token_count); }

    bool is_ended_by(const PgnToken& token) const {
        if (token.kind == Kind::End) return true;
        if (is_comment_or_prose(token)) return false;
        switch (section_) {
        case Section::Preamble: return false;
        case Section::Tags:
            return repeats_tag(token) || (has_malformed_tag_ && is_tag(token) && token.place == Place::StartsParagraph);
        case Section::Moves: return is_tag(token) || restarts_numbering(token);
        case Section::Result: return !belongs_after_result(token);
        case Section::AfterResult: break;
        }
        return true;
    }

    void add(PgnToken&& token) {
        update_state(token);
        if (exceeds_limit_) return;
        bytes_ += token.text.size() + token.value.size() + 1;
        exceeds_limit_ = bytes_ > max_pgn_game_bytes || tag_count_ > max_tags;
        if (exceeds_limit_) {
            token.kind = Kind::Error;
            token.text = tag_count_ > max_tags
                             ? fmt::format("the game has more than {} tags", max_tags)
                             : fmt::format("the game is longer than {} MB", max_pgn_game_bytes / megabyte);
        }
        tokens_.push_back(std::move(token));
    }

    /// Removes and returns the chunk's last paragraph if it is a heading that belongs to the next game. `next` is that
    /// game's first token. A heading consists of comments, prose or tags, and normally no blank line separates it from
    /// `next`. If `has_comments_before_tags` is set and `next` is a tag, a blank line is allowed.
    std::vector<PgnToken> take_next_heading(const PgnToken& next, bool has_comments_before_tags) {
        if (next.place == Place::StartsParagraph &&
            !(has_comments_before_tags && is_tag(next) && section_ != Section::Tags))
            return {};
        for (std::size_t start = tokens_.size(); start-- > 1;) {
            if (!is_comment_or_prose(tokens_[start]) && !(section_ == Section::Tags && is_tag(tokens_[start]))) break;
            if (tokens_[start].place != Place::StartsParagraph) continue;
            const auto first = tokens_.begin() + static_cast<std::ptrdiff_t>(start);
            std::vector heading(std::make_move_iterator(first), std::make_move_iterator(tokens_.end()));
            tokens_.resize(start);
            return heading;
        }
        return {};
    }

    /// Whether a comment in braces precedes the game's tags.
    bool has_heading() const {
        return tag_count_ > 0 && tokens_.front().kind == Kind::Comment && !tokens_.front().follows_semicolon;
    }

    std::vector<PgnToken> finish() { return std::move(tokens_); }

private:
    /// The part of the game that is being read. `Result` lasts from the game's result to the next blank line, where
    /// `AfterResult` begins.
    enum class Section { Preamble, Tags, Moves, Result, AfterResult };

    /// Whether the token repeats a tag that a game can have only once, and either is Event or follows a blank line. If
    /// so, the token starts a new game, and the current game has no moves.
    bool repeats_tag(const PgnToken& token) const {
        if (token.kind != Kind::Tag || !is_once_per_game_tag(token.text)) return false;
        bool is_separated = token.place == Place::StartsParagraph || equal_ignoring_case(token.text, "Event");
        for (auto earlier = tokens_.rbegin(); earlier != tokens_.rend() && !exceeds_limit_; ++earlier) {
            if (is_separated && earlier->kind == Kind::Tag && equal_ignoring_case(earlier->text, token.text))
                return true;
            is_separated |= earlier->place == Place::StartsParagraph;
        }
        return false;
    }

    /// Whether the token is a "1." that starts a new game. Some files also write "1." before Black's first move, so a
    /// "1." that starts a line but not a paragraph starts a new game only if both sides have moved, and the current
    /// game has no tags.
    bool restarts_numbering(const PgnToken& token) const {
        if (!is_first_move_number(token)) return false;
        if (token.place == Place::StartsParagraph) return line_has_moves_ || main_line_plies_ > 1;
        return token.place == Place::StartsLine && main_line_plies_ > 1 && tag_count_ == 0;
    }

    static bool belongs_after_result(const PgnToken& token) {
        if (token.place == Place::StartsParagraph || is_tag(token) || token.kind == Kind::Error) return false;
        return token.kind == Kind::Result ||
               (token.place == Place::WithinLine && !is_first_move_number(token) && !looks_like_move(token));
    }

    void update_state(const PgnToken& token) {
        if (section_ == Section::Result && token.place == Place::StartsParagraph) section_ = Section::AfterResult;
        if (is_comment_or_prose(token)) return;
        if (is_tag(token)) {
            ++tag_count_;
            section_ = Section::Tags;
        } else if (token.kind == Kind::Result &&
                   variation_depth_ == 0) {  // Some files also end a variation with a result.
            section_ = Section::Result;
        } else if (section_ != Section::Result || token.kind == Kind::MoveNumber || token.kind == Kind::OpenVariation) {
            section_ = Section::Moves;
        }
        has_malformed_tag_ |= token.kind == Kind::MalformedTag;
        line_has_moves_ |= token.kind == Kind::UnclosedComment || token.kind == Kind::Error;
        if (token.kind == Kind::OpenVariation) {
            ++variation_depth_;
            line_has_moves_ = false;
        }
        if (token.kind == Kind::CloseVariation) variation_depth_ = std::max(variation_depth_ - 1, 0);
        const bool is_move = looks_like_move(token);
        line_has_moves_ |= is_move || token.kind == Kind::MoveNumber || token.kind == Kind::CloseVariation;
        if (is_move && variation_depth_ == 0) ++main_line_plies_;
    }

    std::vector<PgnToken> tokens_;
    Section section_ = Section::Preamble;
    std::size_t bytes_ = 0;
    std::size_t tag_count_ = 0;
    int variation_depth_ = 0;
    std::size_t main_line_plies_ = 0;
    bool line_has_moves_ = false;  ///< Whether the main line, or the open variation, has any movetext yet.
    bool has_malformed_tag_ = false;
    bool exceeds_limit_ = false;
};

/// Whether the tokens are a game, and not just a page number or a stray result.
bool is_game(const std::vector<PgnToken>& tokens) {
    return std::ranges::any_of(tokens, [](const PgnToken& token) {
        return is_tag(token) || looks_like_move(token) || (token.kind == Kind::MoveNumber && token.text == "1.") ||
               token.kind == Kind::Error || token.kind == Kind::UnclosedComment;
    });
}

/// Whether the tokens are a one-line title that contains moves, such as "The Sicilian: 1.e4 c5".
bool is_title_with_moves(const std::vector<PgnToken>& tokens) {
    return tokens.front().kind == Kind::Prose && tokens.front().line == tokens.back().line &&
           std::ranges::count(tokens, Kind::Result, &PgnToken::kind) == 0 && std::ranges::none_of(tokens, is_tag);
}

/// Removes the prose before and after the game. Prose among the moves is kept, and so is prose after the tags of a game
/// that has no moves.
void drop_outer_prose(std::vector<PgnToken>& tokens) {
    const auto is_prose = [](const PgnToken& token) { return token.kind == Kind::Prose; };
    const auto last = std::find_if_not(tokens.rbegin(), tokens.rend(), [](const PgnToken& token) {
        return is_comment_or_prose(token) || (token.kind == Kind::MoveNumber && token.text != "1.");
    });
    if (!is_tag(*last)) tokens.erase(std::remove_if(last.base(), tokens.end(), is_prose), tokens.end());
    const auto first = std::ranges::find_if_not(tokens, is_comment_or_prose);
    tokens.erase(std::remove_if(tokens.begin(), first, is_prose), first);
}

}  // namespace

std::vector<PgnToken> PgnSplitter::next() {
    for (std::vector<PgnToken> tokens = next_chunk(); !tokens.empty(); tokens = next_chunk()) {
        if (!is_game(tokens) || (is_tag(pushback_.front()) && is_title_with_moves(tokens))) continue;
        drop_outer_prose(tokens);
        return tokens;
    }
    return {};
}

std::vector<PgnToken> PgnSplitter::next_chunk() {
    Chunk chunk;
    PgnToken token = next_token();
    for (; !chunk.is_ended_by(token); token = next_token()) chunk.add(std::move(token));
    if (!has_comments_before_tags_) has_comments_before_tags_ = chunk.has_heading();
    std::vector<PgnToken> lookahead = chunk.take_next_heading(token, has_comments_before_tags_.value_or(false));
    lookahead.push_back(std::move(token));
    pushback_.insert(pushback_.begin(), std::make_move_iterator(lookahead.begin()),
                     std::make_move_iterator(lookahead.end()));
    return chunk.finish();
}

PgnToken PgnSplitter::next_token() {
    if (pushback_.empty()) return lexer_.next();
    PgnToken token = std::move(pushback_.front());
    pushback_.pop_front();
    return token;
}

}  // namespace buddhichal::notation
