#include "trainer/tuning/uci_player.h"

#include <algorithm>
#include <optional>

#include "base/text/text.h"
#include "chess/notation/fen.h"
#include "chess/notation/move_text.h"

namespace buddhichal::trainer {
namespace {

std::optional<std::int64_t> number_after(WordSpan words, std::string_view label) {
    const auto found = std::ranges::find(words, label);
    return words.end() - found >= 2 ? parse_integer(found[1]) : std::nullopt;
}

std::optional<search::Score> parse_info_score(WordSpan info) {
    constexpr std::int64_t max_centipawns = search::min_mate_score;
    if (const auto moves = number_after(info, "mate"))
        return *moves > 0 ? search::min_mate_score : -search::min_mate_score;
    if (const auto centipawns = number_after(info, "cp"))
        return static_cast<int>(std::clamp(*centipawns, -max_centipawns, max_centipawns));
    return std::nullopt;
}

}  // namespace

Result<UciPlayer> UciPlayer::start(const std::string& program) {
    SpinOptions spin_options;
    auto client = UciClient::start({program}, [&](WordSpan words) {
        // option name NAME type spin default N min N max N
        const auto type = std::ranges::find(words, "type");
        const auto min = number_after(words, "min");
        const auto max = number_after(words, "max");
        if (words[0] == "option" && type - words.begin() > 2 && min && max) {
            spin_options[std::string(text_of({words.begin() + 2, type}))] = {*min, *max};
        }
    });
    if (!client) return client.error();
    return UciPlayer(std::move(*client), std::move(spin_options));
}

Status UciPlayer::new_game(const Position& start) {
    client_.set_option("UCI_Chess960", start.is_chess960());
    client_.send("ucinewgame");
    return client_.wait_until_ready();
}

Result<search::SearchResult> UciPlayer::think(const search::Request& request, const GameRecord& game) {
    const Position& position = request.position_history.position();
    if (legal_moves(position).empty()) return search::SearchResult();

    std::string moves;
    for (const ScoredMove& played : game.moves) moves += ' ' + to_text(played.move, game.start.is_chess960());
    client_.send(fmt::format("position fen {} moves{}", to_fen(game.start), moves));

    const search::GameClock clock = request.limits.clock.value_or(search::GameClock());
    const std::string go =
        fmt::format("go wtime {0} btime {0} winc {1} binc {1}", clock.remaining.count(), clock.increment.count());
    search::SearchResult result;
    std::string best_move;
    const Status answered =
        client_.ask(go, "bestmove", clock.remaining + UciClient::default_timeout, [&](WordSpan words) {
            if (words[0] == "info") result.score = parse_info_score(words).value_or(result.score);
            if (words[0] == "bestmove" && words.size() > 1) best_move = words[1];
        });
    if (!answered) return answered.error();
    const auto move = parse_move(position, best_move);
    if (!move) {
        return fail("{} answered {} in {}: {}", quote(client_.program()), quote(best_move), to_fen(position),
                    move.error().message);
    }
    result.best = *move;
    return result;
}

}  // namespace buddhichal::trainer
