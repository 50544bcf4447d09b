#include "training/loop/reference_set.h"

#include <algorithm>
#include <optional>

#include "nnue/accumulator.h"
#include "training/datagen/game_file.h"
#include "training/datagen/game_play.h"
#include "training/datagen/trainable.h"
#include "training/datagen/workers.h"
#include "training/nnue/sample.h"

namespace buddhichal::training {
namespace {

/// The games only supply positions, so they can be cheap.
constexpr std::uint64_t source_game_nodes = 200;
/// Closer positions would repeat each other. It is odd, so that the side to move changes.
constexpr std::size_t plies_apart = 9;
/// No generation has this number, so none shares these starts.
constexpr std::uint64_t reference_seed = 0;

std::vector<GameRecord> search_positions_of_a_game(search::Searcher& searcher, std::uint64_t nodes, Random random) {
    GamePlan plan = plan_game(searcher, soft_node_limits(std::min(nodes, source_game_nodes)), false, random.fork(0));
    plan.is_adjudicated = true;
    const GameRecord game = play_game(plan, searcher, searcher).record;
    const std::size_t first = random.below(plies_apart);

    std::vector<GameRecord> searched;
    game.replay([&](const Position& position, std::size_t ply) {
        if (ply % plies_apart != first || position.halfmove_clock() > most_idle_plies) return;
        if (!is_trainable(position, game.moves[ply])) return;
        searcher.clear();
        const search::Answer answer = searcher.search({Timeline(position), soft_node_limits(nodes)}, search::Signals());
        const ScoredMove best{answer.best, static_cast<std::int16_t>(answer.score)};
        if (is_trainable(position, best)) searched.push_back({position, {best}, game.result});
    });
    return searched;
}

/// The sums for a least-squares fit of `error` to two causes.
struct Regression {
    double error_error = 0;
    double scale_scale = 0;
    double change_change = 0;
    double scale_change = 0;
    double scale_error = 0;
    double change_error = 0;

    void add(double error, double scale, double change) {
        error_error += error * error;
        scale_scale += scale * scale;
        change_change += change * change;
        scale_change += scale * change;
        scale_error += scale * error;
        change_error += change * error;
    }

    /// From none to all of the change is taken, so a network gains nothing by being reliably wrong, or timid.
    double residual() const {
        constexpr double tiny = 1e-12;
        const auto explained = [&](double one, double other) { return one * other / (scale_scale + tiny); };
        const double agreement = change_error - explained(scale_change, scale_error);
        const double size = change_change - explained(scale_change, scale_change);
        const double taken = std::clamp(agreement / (size + tiny), 0.0, 1.0);
        return error_error - explained(scale_error, scale_error) - taken * (2 * agreement - taken * size);
    }
};

}  // namespace

Result<std::uint64_t> make_reference_set(const Path& path, const std::shared_ptr<const nnue::Network>& network,
                                         const ReferenceSettings& settings,
                                         const std::function<bool(std::uint64_t)>& report) {
    std::uint64_t positions = 0;
    auto writer = GameWriter::open(path, false, [&](const GameRecord& /*game*/) { ++positions; });
    if (!writer) return writer.error();

    const Random run = Random(reference_seed).fork(positions);
    std::uint64_t games_begun = 0;

    const auto make_searcher = [&] {
        return [&, searcher = search::Searcher(network, datagen_hash_megabytes)](Random random) mutable {
            return search_positions_of_a_game(searcher, settings.nodes, random);
        };
    };
    const auto next = [&] {
        return positions < settings.positions ? std::optional(run.fork(games_begun++)) : std::nullopt;
    };
    const auto keep = [&](Random /*random*/, const std::vector<GameRecord>& searched) -> Result<bool> {
        for (const GameRecord& record : searched) {
            if (Status written = writer->append(record); !written) return written.error();
        }
        positions += searched.size();
        return report(positions);
    };
    if (const Status made = run_workers(settings.threads, make_searcher, next, keep); !made) return made.error();
    return positions;
}

Result<ReferenceSet> ReferenceSet::read(const Path& path, const nnue::Network& labeller) {
    ReferenceSet set;
    const auto read = read_games(path, [&](const GameRecord& game) {
        game.replay([&](const Position& position, std::size_t ply) {
            set.entries_.push_back(
                {position, nnue::evaluate(labeller, position), expected_share(game.moves[ply].score)});
        });
    });
    if (!read) return read.error();
    if (set.entries_.empty() || read->whole_bytes < file_size(path)) {
        return fail("{} is cut short: remove it to make it again", path.string());
    }
    return set;
}

double ReferenceSet::loss_of(const nnue::Network& network) const {
    Regression sums;
    for (const auto& [position, evaluation, target] : entries_) {
        const double share = expected_share(evaluation);
        const double change = expected_share(nnue::evaluate(network, position)) - share;
        sums.add(target - share, evaluation * share * (1 - share), change);
    }
    return sums.residual() / static_cast<double>(entries_.size());
}

}  // namespace buddhichal::training
