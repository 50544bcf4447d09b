#include "training/self_play.h"

#include <mutex>
#include <optional>

#include "base/bytes.h"
#include "base/parallel.h"
#include "eval/network_file.h"
#include "training/game_file.h"
#include "training/openings.h"
#include "training/sample.h"

namespace buddhichal::training {
namespace {

constexpr std::size_t table_megabytes = 1;

/// An iteration that runs this many times over the node budget is cut off.
constexpr std::uint64_t overrun_factor = 8;

/// One game in so many is played to its end, so that the network also sees how wins are finished.
constexpr int played_out_ratio = 6;

GameResult win_for(Color color) {
    return color == Color::White ? GameResult::WhiteWins : GameResult::BlackWins;
}

/// Ends a game once both sides have agreed on its result for a while.
class Adjudicator {
public:
    std::optional<GameResult> hear(const Position& position, search::Score score) {
        constexpr int winning_score = 1000;
        constexpr int winning_plies = 4;
        constexpr int drawn_score = 20;
        constexpr int drawn_plies = 12;
        constexpr int idle_plies = 10;

        const Color leader = score > 0 ? position.side_to_move() : ~position.side_to_move();
        winning_streak_ = std::abs(score) < winning_score ? 0 : (leader == leader_ ? winning_streak_ : 0) + 1;
        drawn_streak_ = std::abs(score) > drawn_score ? 0 : drawn_streak_ + 1;
        leader_ = leader;

        if (winning_streak_ >= winning_plies) return win_for(leader);
        if (drawn_streak_ >= drawn_plies && position.halfmove_clock() >= idle_plies) return GameResult::Draw;
        return std::nullopt;
    }

private:
    Color leader_ = Color::White;
    int winning_streak_ = 0;
    int drawn_streak_ = 0;
};

}  // namespace

PlayedGame play_game(search::Searcher& searcher, std::uint64_t nodes_per_move, Random random) {
    searcher.clear();
    const Position start = balanced_start(pick_start_kind(random), random, searcher);
    const bool is_played_out = random.below(played_out_ratio) == 0;

    PlayedGame game{.record = {.start = start, .moves = {}}};
    search::Request request{Timeline(start), {.nodes = overrun_factor * nodes_per_move, .soft_nodes = nodes_per_move}};
    const search::Signals signals;
    Adjudicator adjudicator;

    while (!request.timeline.is_drawn() && game.record.moves.size() < GameRecord::longest) {
        const Position& position = request.timeline.position();
        const search::Answer answer = searcher.search(request, signals);
        game.nodes += answer.nodes;
        if (!answer.best) {
            if (position.in_check()) game.record.result = win_for(~position.side_to_move());
            break;
        }
        game.record.moves.push_back({answer.best, static_cast<std::int16_t>(answer.score)});
        if (const auto verdict = adjudicator.hear(position, answer.score); verdict && !is_played_out) {
            game.record.result = *verdict;
            break;
        }
        request.timeline.play(answer.best);
    }
    return game;
}

Result<SelfPlayProgress> self_play(const Path& path, const std::shared_ptr<const eval::Network>& network,
                                   const SelfPlaySettings& settings,
                                   const std::function<void(const SelfPlayProgress&)>& report) {
    SelfPlayProgress progress;
    auto writer = GameWriter::open(path, [&](const GameRecord& game) {
        ++progress.games;
        progress.positions += count_trainable(game);
    });
    if (!writer) return writer.error();

    // A resumed run, or another network's, must not play the same openings again.
    const Random run = Random(settings.seed).fork(checksum(eval::encode_network(*network))).fork(progress.games);
    std::uint64_t games_begun = 0;
    Status written = success;
    std::mutex mutex;

    run_in_parallel(settings.threads, [&](int /*thread*/) {
        search::Searcher searcher(network, table_megabytes);
        std::unique_lock lock(mutex);
        while (written && progress.positions < settings.positions) {
            const Random random = run.fork(games_begun++);
            lock.unlock();
            const PlayedGame game = play_game(searcher, settings.nodes_per_move, random);
            const std::uint64_t positions = count_trainable(game.record);
            lock.lock();

            if (written) written = writer->append(game.record);
            if (!written) return;
            ++progress.games;
            progress.positions += positions;
            progress.new_positions += positions;
            progress.new_nodes += game.nodes;
            report(progress);
        }
    });
    if (!written) return written.error();
    return progress;
}

}  // namespace buddhichal::training
