#include "training/scored_pgn.h"

#include <algorithm>
#include <optional>

#include "base/text.h"
#include "search/report.h"

namespace buddhichal::training {
namespace {

/// Runners write a mate's distance in plies.
std::optional<search::Score> parse_comment_score(std::string_view comment) {
    // Some put the expected reply first, in brackets.
    if (comment.starts_with('(')) comment = trim(comment.substr(comment.find(')') + 1));
    std::string_view text = comment.substr(0, comment.find_first_of("/, "));
    const int sign = text.starts_with('-') ? -1 : 1;
    if (text.starts_with('-') || text.starts_with('+')) text.remove_prefix(1);

    if (text.starts_with('M')) {
        const auto plies = parse_integer(text.substr(1));
        if (!plies) return std::nullopt;
        return sign * search::mate_at(static_cast<int>(std::clamp<std::int64_t>(*plies, 0, search::deepest_ply)));
    }
    const auto parts = split(text, '.');
    if (parts.size() != 2 || !std::ranges::all_of(parts[1], is_digit)) return std::nullopt;
    const auto centipawns = parse_integer(fmt::format("{}{:0<2.2}", parts[0], parts[1]));
    if (!centipawns) return std::nullopt;
    return sign * static_cast<int>(std::clamp<std::int64_t>(*centipawns, 0, search::slowest_mate - 1));
}

/// A loss on time, or by a crash, says nothing about the positions.
bool ended_on_the_board(const notation::PgnGame& game) {
    const std::string termination = to_lower(game.tag("Termination").value_or("normal"));
    return game.result != notation::PgnResult::Unknown && (termination == "normal" || termination == "adjudication");
}

}  // namespace

Result<GameRecord> to_game_record(const notation::PgnGame& game, const eval::WdlModel& model) {
    if (!ended_on_the_board(game)) return fail("neither played out nor adjudicated");
    GameRecord record{game.start, {}};
    if (game.result != notation::PgnResult::Draw) {
        record.result = game.result == notation::PgnResult::WhiteWins ? GameResult::WhiteWins : GameResult::BlackWins;
    }
    Position position = game.start;
    for (const notation::PgnMove& step : game.main_line.moves) {
        if (!step.move) return fail("with a pass");
        if (const auto score = parse_comment_score(step.comment)) {
            const search::Score own = search::from_shown({*score}, position.board(), model);
            record.moves.push_back({step.move, static_cast<std::int16_t>(own)});
        } else if (record.moves.empty()) {
            record.start.play(step.move);
        } else {
            // A forced move may be played without a search. The score before it still stands.
            record.moves.push_back({step.move, static_cast<std::int16_t>(-record.moves.back().score)});
        }
        position.play(step.move);
    }
    if (record.moves.empty()) return fail("without scores");
    if (record.moves.size() > GameRecord::longest) return fail("of more than {} plies", GameRecord::longest);
    return record;
}

}  // namespace buddhichal::training
