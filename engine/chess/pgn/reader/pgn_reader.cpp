#include "chess/pgn/reader/pgn_reader.h"

#include <algorithm>
#include <span>
#include <utility>

#include "base/text/text.h"
#include "chess/draws/draws.h"
#include "chess/notation/fen.h"
#include "chess/pgn/reader/movetext.h"

namespace buddhichal::notation {
namespace {

using Kind = PgnToken::Kind;
using Tokens = std::span<const PgnToken>;

/// Collects the tags, and reports the errors that can be found without a position.
void read_tags(Tokens tokens, PgnEntry& entry) {
    for (const PgnToken& token : tokens) {
        if (token.kind == Kind::Error) return entry.reject({token.line, token.text});
        if (token.kind == Kind::MalformedTag)
            return entry.reject({token.line, quote(token.text) + " is not a tag like [White \"Name\"]"});
        if (token.kind != Kind::Tag) continue;
        const bool is_critical = equal_ignoring_case(token.text, "Result") || equal_ignoring_case(token.text, "FEN");
        if (is_critical && entry.game.tag(token.text).value_or(token.value) != token.value) {
            entry.warn(token.line, fmt::format("this {} tag differs from the one before, and is used", token.text));
        }
        entry.game.tags.push_back({token.text, token.value});
    }
}

Result<Variant> variant_of(const PgnGame& game) {
    const std::string_view tag_value = game.tag("Variant").value_or("");
    std::string name = to_lower(tag_value);
    std::erase_if(name, [](char letter) { return letter == ' ' || letter == '-'; });
    if (name == "chess960" || name == "960" || name == "freestyle" || name.starts_with("fischer"))
        return Variant::Chess960;
    for (const std::string_view standard : {"", "?", "standard", "chess", "normal", "classical", "fromposition"}) {
        if (name == standard) return Variant::Standard;
    }
    return fail("the variant {} is neither chess nor Chess960", quote(tag_value));
}

/// The starting position that a game's tags describe.
struct TaggedStart {
    Position position;
    /// The same FEN read as Chess960. It is set if no Variant tag names Chess960, but the FEN has castling rights that
    /// standard chess drops and Chess960 keeps.
    std::optional<Position> as_chess960{};
};

Result<TaggedStart> start_of(const PgnGame& game) {
    const auto variant = variant_of(game);
    if (!variant) return variant.error();
    const std::string_view fen = trim(game.tag("FEN").value_or(""));
    if (fen.empty()) return TaggedStart{Position()};
    const auto parsed = parse_fen(fen, *variant);
    if (!parsed) return fail("the FEN tag is invalid: {}", parsed.error().message);
    if (parsed->notes.empty()) return TaggedStart{parsed->position};

    // Some castling or en passant rights were dropped, so see whether Chess960 keeps them.
    const auto chess960 = parse_fen(fen, Variant::Chess960);
    if (!chess960 || !chess960->notes.empty()) return TaggedStart{parsed->position};
    return TaggedStart{parsed->position, chess960->position};
}

bool has_unmoved_pawns(const Board& board) {
    return board.pieces(PieceType::Pawn) == (rank_squares(1) | rank_squares(6));
}

/// Reads the moves. A game with an `as_chess960` start is read as Chess960 if all the pawns are on their initial
/// squares. Otherwise the FEN's castling rights may simply be wrong, so Chess960 is chosen only if it makes more of the
/// moves legal.
void read_moves(Tokens movetext, const TaggedStart& start, PgnEntry& entry) {
    entry.game.start = start.position;
    if (!start.as_chess960) return read_movetext(movetext, entry);
    PgnEntry chess960 = entry;
    chess960.game.start = *start.as_chess960;
    read_movetext(movetext, chess960);
    read_movetext(movetext, entry);
    if (has_unmoved_pawns(start.as_chess960->board()) ||
        chess960.game.main_line.moves.size() > entry.game.main_line.moves.size()) {
        entry = std::move(chess960);
    }
}

/// Removes a final word such as 0-0 if the Result tag shows that it is the result of a double forfeit, and not
/// castling. Returns whether a word was removed.
bool remove_forfeit_result(std::vector<PgnToken>& tokens, const PgnGame& game) {
    const auto last =
        std::find_if(tokens.rbegin(), tokens.rend(), [](const PgnToken& token) { return token.kind != Kind::Comment; });
    const bool is_numbered = last + 1 != tokens.rend() && last[1].kind == Kind::MoveNumber;
    if (last->kind == Kind::Result || is_numbered || last->text != game.result_text()) return false;
    tokens.erase(last.base() - 1);
    return true;
}

/// Reads the result from the movetext, and returns whether the movetext has one. That result overrides the Result tag.
/// Results inside variations are ignored.
bool read_result(Tokens tokens, PgnEntry& entry) {
    std::vector<const PgnToken*> results;
    std::vector<std::size_t> counts_before_variations;
    for (const PgnToken& token : tokens) {
        if (token.kind == Kind::Result) results.push_back(&token);
        if (token.kind == Kind::OpenVariation) counts_before_variations.push_back(results.size());
        if (token.kind == Kind::CloseVariation && !counts_before_variations.empty()) {
            results.resize(counts_before_variations.back());
            counts_before_variations.pop_back();
        }
    }
    PgnResult& game_result = entry.game.result;
    bool is_from_tag = true;
    for (const PgnToken* token : results) {
        const PgnResult result = parse_result(token->text).value_or(PgnResult::Unknown);
        if (result == PgnResult::Unknown) continue;
        const PgnResult earlier = std::exchange(is_from_tag, false) ? std::exchange(game_result, result) : game_result;
        if (earlier == result || earlier == PgnResult::Unknown) continue;
        entry.warn(token->line, fmt::format("the result is given as both {} and {}: {} is used", to_text(earlier),
                                            to_text(result), to_text(game_result)));
    }
    return !results.empty();
}

/// Whether a game whose movetext has no result seems to be truncated. A game that ends in checkmate is complete.
bool seems_truncated(const PgnGame& game) {
    if (game.result != PgnResult::Unknown) return !is_checkmate(game.final_position());
    return game.main_line.moves.empty() && game.tag("Event");
}

PgnEntry read_game(std::vector<PgnToken> tokens) {
    const auto first = std::ranges::find_if(tokens, [](const PgnToken& token) { return token.kind != Kind::Comment; });
    PgnEntry entry{.first_line = first->line};
    read_tags(tokens, entry);
    const auto start = start_of(entry.game);
    if (!start && !entry.error) entry.reject({entry.first_line, start.error().message});
    entry.game.result = parse_result(trim(entry.game.tag("Result").value_or(""))).value_or(PgnResult::Unknown);

    const bool has_result = read_result(tokens, entry) || remove_forfeit_result(tokens, entry.game);
    if (!entry.error) read_moves(tokens, *start, entry);

    if (!has_result && !entry.error && seems_truncated(entry.game)) {
        entry.warn(tokens.back().line,
                   fmt::format("the game stops after {} plies without its result: it may be cut short",
                               entry.game.main_line.moves.size()));
    }
    return entry;
}

}  // namespace

PgnEntry UnparsedGame::parse() && {
    PgnEntry entry = read_game(std::move(tokens));
    if (first_non_utf8_line) {
        entry.warnings.insert(entry.warnings.begin(),
                              {*first_non_utf8_line,
                               "the file is not UTF-8, and is read as Windows-1252. If names look wrong, convert it "
                               "from its own code page, as with: iconv -f WINDOWS-1250 -t UTF-8"});
    }
    return entry;
}

std::optional<UnparsedGame> PgnReader::next_unparsed() {
    UnparsedGame game{splitter_.next()};
    if (game.tokens.empty()) return std::nullopt;
    const auto line = splitter_.lines().first_non_utf8_line();
    if (line && !std::exchange(has_warned_of_encoding_, true)) game.first_non_utf8_line = line;
    return game;
}

std::optional<PgnEntry> PgnReader::next() {
    auto game = next_unparsed();
    return game ? std::optional(std::move(*game).parse()) : std::nullopt;
}

}  // namespace buddhichal::notation
