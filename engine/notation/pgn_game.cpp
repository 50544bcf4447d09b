#include "notation/pgn_game.h"

#include <algorithm>

#include "base/text/text.h"

namespace buddhichal::notation {
namespace {

auto is_named(std::string_view name) {
    return [name](const PgnTag& tag) { return equal_ignoring_case(tag.name, name); };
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

std::optional<PgnResult> parse_result(std::string_view text) {
    const std::string plain = replace_all(replace_all(text, "–", "-"), "½", "1/2");
    for (const auto result : {PgnResult::Unknown, PgnResult::WhiteWins, PgnResult::BlackWins, PgnResult::Draw}) {
        if (plain == to_text(result)) return result;
    }
    return plain == "1/2" ? std::optional(PgnResult::Draw) : std::nullopt;
}

std::optional<std::string_view> PgnGame::tag(std::string_view name) const {
    const auto found = std::ranges::find_if(tags, is_named(name));
    return found == tags.end() ? std::nullopt : std::optional<std::string_view>(found->value);
}

void PgnGame::set_tag(std::string_view name, std::string_view value) {
    if (const auto found = std::ranges::find_if(tags, is_named(name)); found != tags.end()) {
        found->value = value;
    } else {
        tags.push_back({std::string(name), std::string(value)});
    }
}

Position PgnGame::final_position() const {
    Position position = start;
    for (const PgnMove& step : main_line.moves) play_or_pass(position, step.move);
    return position;
}

void play_or_pass(Position& position, Move move) {
    if (move) {
        position.play(move);
        return;
    }
    // Unlike the search's pass, this one counts as a move.
    position.pass();
    const int move_number = position.move_number() + (position.side_to_move() == Color::White ? 1 : 0);
    const auto counted =
        Position::from_setup({position.board(), position.halfmove_clock() + 1, move_number, position.is_chess960()});
    if (counted) position = *counted;
}

}  // namespace buddhichal::notation
