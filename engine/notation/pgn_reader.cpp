#include "notation/pgn_reader.h"

#include <algorithm>
#include <array>
#include <utility>

#include "base/text/text.h"
#include "chess/setup/fen.h"
#include "notation/san.h"

namespace buddhichal::notation {
namespace {

using TokenKind = PgnToken::Kind;

std::optional<int> parse_glyph(std::string_view word) {
    using Glyph = std::pair<std::string_view, int>;
    // clang-format off
    static constexpr std::array<Glyph, 24> symbols{{
        {"!", 1}, {"?", 2}, {"!!", 3}, {"??", 4}, {"!?", 5}, {"?!", 6}, {"□", 7}, {"=", 10}, {"∞", 13}, {"N", 146},
        {"+=", 14}, {"+/=", 14}, {"⩲", 14}, {"+/-", 16}, {"±", 16}, {"+-", 18}, {"+−", 18},
        {"=+", 15}, {"=/+", 15}, {"⩱", 15}, {"-/+", 17}, {"∓", 17}, {"-+", 19}, {"−+", 19}}};
    // clang-format on
    for (const auto& [symbol, number] : symbols) {
        if (word == symbol) return number;
    }
    const auto number = word.starts_with('$') ? parse_integer(word.substr(1)) : std::nullopt;
    return number && *number >= 0 && *number <= 255 ? std::optional(static_cast<int>(*number)) : std::nullopt;
}

/// Marks that belong to the move before, and say nothing new.
bool is_afterthought(std::string_view word) {
    return word.find_first_not_of("+#") == std::string_view::npos || to_lower(word).starts_with("e.p") || word == "ep";
}

bool is_pass(std::string_view word) {
    return word == "--" || word == "0000" || word == "@@@@" || equal_ignoring_case(word, "Z0");
}

void add_comment(PgnLine& line, std::string_view text) {
    std::string& comment = line.moves.empty() ? line.comment : line.moves.back().comment;
    for (const std::string_view word : split_words(text)) comment.append(comment.empty() ? "" : " ").append(word);
}

Result<Variant> variant_of(const PgnGame& game) {
    const std::string_view written = game.tag("Variant").value_or("");
    std::string name = to_lower(written);
    std::erase_if(name, [](char letter) { return letter == ' ' || letter == '-'; });
    if (name == "chess960" || name == "960" || name == "freestyle" || name.starts_with("fischer"))
        return Variant::Chess960;
    for (const std::string_view standard : {"", "?", "standard", "chess", "normal", "classical", "fromposition"}) {
        if (name == standard) return Variant::Standard;
    }
    return fail("the variant {} is neither chess nor Chess960", quote(written));
}

Status set_up(PgnGame& game) {
    const auto variant = variant_of(game);
    if (!variant) return variant.error();
    const std::string_view fen = trim(game.tag("FEN").value_or(""));
    if (fen.empty()) return success;
    const auto parsed = parse_fen(fen, *variant);
    if (!parsed) return fail("the FEN tag is refused: {}", parsed.error().message);
    game.start = parsed->position;
    return success;
}

}  // namespace

std::optional<PgnEntry> PgnReader::next() {
    PgnEntry entry;
    game_size_ = 0;
    is_in_movetext_ = is_past_first_move_ = false;
    refused_move_.clear();
    unclosed_line_.reset();
    for (; token_.kind == TokenKind::Comment; advance()) {
        if (game_size_ <= longest_pgn_game) add_comment(entry.game.main_line, token_.text);
    }
    if (token_.kind == TokenKind::End) return std::nullopt;
    entry.first_line = token_.line;

    Status read = read_tags(entry.game);
    std::size_t fault_line = token_.line;
    if (read) {
        read = set_up(entry.game);
        fault_line = entry.first_line;
    }
    if (read) {
        read = read_line(entry.game.main_line, entry.game.start, 0);
        fault_line = unclosed_line_.value_or(token_.line);
    }
    if (!read) {
        entry.fault = PgnFault{fault_line, read.error().message, refused_move_};
        skip_rest_of_game();
    }
    read_ending(entry.game);
    return entry;
}

Status PgnReader::read_tags(PgnGame& game) {
    for (; token_.kind == TokenKind::Tag || token_.kind == TokenKind::Comment; advance()) {
        if (game.tags.size() >= most_tags || game_size_ > longest_pgn_game) {
            return fail("the tags pass the limit of {}, or of {} MB", most_tags, longest_pgn_game / megabyte);
        }
        if (token_.kind == TokenKind::Comment) {
            add_comment(game.main_line, token_.text);
        } else if (token_.follows_blank_line && game.tag(token_.text)) {
            break;  // A game without moves has ended.
        } else {
            game.set_tag(token_.text, token_.value);
        }
    }
    if (token_.kind == TokenKind::Fault) return Error{token_.text};
    is_in_movetext_ = true;
    return success;
}

Status PgnReader::read_line(PgnLine& line, Position position, int depth) {
    Position previous = position;
    for (; token_.kind != TokenKind::Result && !starts_next_game(); advance()) {
        if (game_size_ > longest_pgn_game) return fail("the game is longer than {} MB", longest_pgn_game / megabyte);
        Status read = success;
        switch (token_.kind) {
        case TokenKind::Word: read = read_word(line, position, previous); break;
        case TokenKind::Comment: add_comment(line, token_.text); break;
        case TokenKind::OpenVariation: read = read_variation(line, previous, depth + 1); break;
        case TokenKind::CloseVariation: return depth > 0 ? Status(success) : fail("this ) closes no variation");
        case TokenKind::Fault: return Error{token_.text};
        default: break;
        }
        if (!read) return read;
    }
    return depth == 0 ? Status(success) : fail("a variation is opened with ( and never closed");
}

Status PgnReader::read_word(PgnLine& line, Position& position, Position& previous) {
    if (const auto glyph = parse_glyph(token_.text)) {
        if (!line.moves.empty()) line.moves.back().glyphs.push_back(*glyph);
        return success;
    }
    if (is_afterthought(token_.text)) return success;

    const auto move = is_pass(token_.text) && !position.in_check() ? Move::none() : parse_san(position, token_.text);
    if (!move) {
        refused_move_ = token_.text;
        return move.error();
    }
    line.moves.push_back({.move = *move});
    previous = position;
    play_or_pass(position, *move);
    return success;
}

Status PgnReader::read_variation(PgnLine& line, const Position& start, int depth) {
    if (line.moves.empty()) return fail("a variation must follow the move that it replaces");
    if (depth > deepest_variation) return fail("variations are nested more than {} deep", deepest_variation);
    const std::size_t opening_line = token_.line;
    advance();
    PgnLine variation;
    Status read = read_line(variation, start, depth);
    const bool is_unclosed = token_.kind == TokenKind::Result || starts_next_game();
    if (!read && token_.kind == TokenKind::Result) {  // Some end a variation with its result.
        advance();
        if (token_.kind == TokenKind::CloseVariation) read = success;
    }
    if (!read && is_unclosed) unclosed_line_ = opening_line;
    refused_move_.clear();
    if (variation.moves.empty()) {
        add_comment(line, variation.comment);
    } else {
        line.moves.back().variations.push_back(std::move(variation));
    }
    return read;
}

void PgnReader::read_ending(PgnGame& game) {
    if (token_.kind == TokenKind::Result) {
        game.result = parse_result(token_.text).value_or(PgnResult::Unknown);
        for (advance(); token_.kind == TokenKind::Comment && !token_.follows_blank_line; advance()) {
            if (game_size_ <= longest_pgn_game) add_comment(game.main_line, token_.text);
        }
    }
    if (game.result == PgnResult::Unknown) {
        game.result = parse_result(trim(game.tag("Result").value_or(""))).value_or(PgnResult::Unknown);
    }
}

void PgnReader::skip_rest_of_game() {
    for (; token_.kind != TokenKind::Result && !starts_next_game(); advance()) {
        is_in_movetext_ |= token_.kind == TokenKind::Word || token_.kind == TokenKind::MoveNumber;
    }
}

/// For games that lack a result: what follows is a tag, or move 1 once more.
bool PgnReader::starts_next_game() const {
    switch (token_.kind) {
    case TokenKind::End: return true;
    case TokenKind::Tag: return is_in_movetext_;
    case TokenKind::MoveNumber: return is_past_first_move_ && token_.follows_blank_line && token_.text == "1";
    default: return false;
    }
}

void PgnReader::advance() {
    game_size_ += token_.text.size() + token_.value.size() + 1;
    if (token_.kind == TokenKind::MoveNumber && !token_.text.empty()) is_past_first_move_ = token_.text != "1";
    // In a variation, a move 1 is no new game.
    if (token_.kind == TokenKind::OpenVariation || token_.kind == TokenKind::CloseVariation)
        is_past_first_move_ = false;
    token_ = lexer_.next();
}

}  // namespace buddhichal::notation
