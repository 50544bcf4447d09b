#include "chess/pgn/pgn_game.h"

#include <algorithm>
#include <array>

#include "base/text/text.h"

namespace buddhichal::notation {
namespace {

auto is_named(std::string_view name) {
    return [name](const PgnTag& tag) { return equal_ignoring_case(tag.name, name); };
}

/// If the text starts with optional spaces and then `prefix`, removes both and returns true.
bool consume_prefix(std::string_view& text, std::string_view prefix) {
    const std::size_t start = std::min(text.find_first_not_of(' '), text.size());
    if (!text.substr(start).starts_with(prefix)) return false;
    text.remove_prefix(start + prefix.size());
    return true;
}

bool consume_dash(std::string_view& text) {
    constexpr std::array dashes{"--", "-", ":", "–", "—", "−", "‑"};
    return std::ranges::any_of(dashes, [&](std::string_view dash) { return consume_prefix(text, dash); });
}

/// Whether `rest`, the text after an apparent result, continues the same token. If so, the token is not a result.
bool continues_token(std::string_view rest) {
    return !rest.empty() &&
           (is_digit(rest.front()) || is_letter(rest.front()) || rest.front() == '-' || rest.front() == '/');
}

}  // namespace

std::string_view to_text(PgnResult result) {
    switch (result) {
    case PgnResult::WhiteWins: return "1-0";
    case PgnResult::BlackWins: return "0-1";
    case PgnResult::Draw: return "1/2-1/2";
    default: return "*";
    }
}

std::optional<ParsedResult> parse_leading_result(std::string_view text) {
    struct ResultFormat {
        std::string_view white;
        std::string_view black;
        PgnResult result;
    };
    using enum PgnResult;
    // In each format, either both sides' points are decimals or neither is. A mixture such as "1.0-0" must not match,
    // because it is a move number followed by castling.
    // clang-format off
    static constexpr std::array<ResultFormat, 13> formats{{
        {"1", "0", WhiteWins}, {"1.0", "0.0", WhiteWins}, {"1,0", "0,0", WhiteWins},
        {"0", "1", BlackWins}, {"0.0", "1.0", BlackWins}, {"0,0", "1,0", BlackWins},
        {"1/2", "1/2", Draw}, {"½", "½", Draw}, {"0.5", "0.5", Draw}, {"0,5", "0,5", Draw}, {".5", ".5", Draw},
        {"1/2", "", Draw}, {"½", "", Draw}}};
    // clang-format on
    if (text.starts_with('*') && !text.starts_with("**")) return ParsedResult{Unknown, 1};
    // A quick exit for moves and for most move numbers.
    static constexpr ByteSet first_bytes("01.½");
    if (text.empty() || !first_bytes.contains(text[0]) || (text.size() > 1 && is_digit(text[1]) && is_digit(text[0])))
        return std::nullopt;
    for (const auto& [white, black, result] : formats) {
        if (white.front() != text.front() || !text.starts_with(white)) continue;
        std::string_view rest = text.substr(white.size());
        if (!black.empty() && !(consume_dash(rest) && consume_prefix(rest, black))) continue;
        if (!continues_token(rest)) return ParsedResult{result, text.size() - rest.size()};
    }
    return std::nullopt;
}

std::optional<PgnResult> parse_result(std::string_view text) {
    const auto parsed = parse_leading_result(text);
    return parsed && parsed->length == text.size() ? std::optional(parsed->result) : std::nullopt;
}

std::optional<std::string_view> PgnGame::tag(std::string_view name) const {
    const auto found = std::find_if(tags.rbegin(), tags.rend(), is_named(name));
    return found == tags.rend() ? std::nullopt : std::optional<std::string_view>(found->value);
}

void PgnGame::set_tag(std::string_view name, std::string_view value) {
    if (const auto found = std::find_if(tags.rbegin(), tags.rend(), is_named(name)); found != tags.rend()) {
        found->value = value;
    } else {
        tags.push_back({std::string(name), std::string(value)});
    }
}

std::string_view PgnGame::result_text() const {
    const std::string_view tag_value = trim(tag("Result").value_or(""));
    const bool is_non_standard = !tag_value.empty() && tag_value != "?" && !parse_result(tag_value);
    return result == PgnResult::Unknown && is_non_standard ? tag_value : to_text(result);
}

Position PgnGame::final_position() const {
    Position position = start;
    for (const PgnMove& pgn_move : main_line.moves) play_move_or_null(position, pgn_move.move);
    return position;
}

std::vector<Move> PgnGame::moves() const {
    std::vector<Move> moves;
    for (const PgnMove& pgn_move : main_line.moves) {
        if (!pgn_move.move) break;
        moves.push_back(pgn_move.move);
    }
    return moves;
}

void play_move_or_null(Position& position, Move move) {
    if (move) {
        position.play(move);
        return;
    }
    // Unlike a null move in the search, this one advances the move counters.
    position.play_null_move();
    const int move_number = position.move_number() + (position.side_to_move() == Color::White ? 1 : 0);
    const auto advanced =
        Position::from_setup({position.board(), position.halfmove_clock() + 1, move_number, position.is_chess960()});
    if (advanced) position = *advanced;
}

}  // namespace buddhichal::notation
