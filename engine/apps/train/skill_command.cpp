#include "apps/train/skill_command.h"

#include "apps/console.h"
#include "apps/pgn_input.h"
#include "eval/built_in_network.h"

namespace buddhichal::apps {
namespace {

using training::SplitGames;

Result<SplitGames> read_rated_games(const std::string& path, std::uint64_t most_moves) {
    SplitGames games;
    std::uint64_t moves = 0;
    const auto counts = read_pgn_games(path, [&](const notation::PgnGame& game) {
        if (auto rated = training::to_rated_game(game); rated && !rated->moves.empty()) {
            moves += rated->moves.size();
            games.add(std::move(*rated));
        }
        return moves < most_moves;
    });
    if (!counts) return counts.error();
    if (games.size() == 0) return fail("no game has moves, WhiteElo and BlackElo, and a clock of 3 minutes or more");
    print_line(fmt::format("using {} of {} games, with {} moves{}", games.size(), counts->good + counts->bad, moves,
                           moves < most_moves ? "" : ": raise --moves to read on"));
    return games;
}

Result<skill::Model> fit_network(const SplitGames& games, const training::PolicySettings& settings) {
    ProgressLine line("moves");
    const training::PolicyListener listener{
        .on_progress = [&](std::uint64_t done, std::uint64_t planned) { line.update(done, planned); },
        .on_epoch =
            [&](const training::PolicyEpoch& report) {
                line.clear();
                print_line(fmt::format("epoch {} of {}: loss {:.4f}, validation loss {:.4f}, {:.1f}% of moves foreseen",
                                       report.epoch, settings.epochs, report.training_loss, report.validation_loss,
                                       100 * report.validation_hits));
            }};
    auto network = training::train_policy(games, settings, listener);
    if (!network) return network.error();
    return skill::Model{.network = std::move(*network)};
}

std::string describe(const training::Calibration& found, int rating) {
    if (found.choices == 0) return fmt::format("rating {}: no rapid games near it, so its strength is a guess", rating);
    return fmt::format("rating {}: temperature {:.3f} from {} moves, {:.1f}% played alike", rating, found.temperature,
                       found.choices, 100 * found.same_move);
}

}  // namespace

Status SkillCommand::run() const {
    if (Status safe = check_replaceable(output, skill::model_signature, "skill model"); !safe) return safe;
    auto built_in = eval::built_in_network();
    if (!built_in) return built_in.error();
    const auto evaluation_network = std::make_shared<const nnue::Network>(std::move(*built_in));
    const auto games = read_rated_games(games_file, most_moves);
    if (!games) return games.error();

    auto model = start_model.empty() ? fit_network(*games, training) : skill::load_model(start_model);
    if (!model) return model.error();
    training::CalibrationSettings settings = calibration;
    settings.threads = training.threads;
    for (std::size_t index = 0; index < skill::anchors.size(); ++index) {
        if (only_rating != 0 && only_rating != skill::anchors[index].rating) continue;
        const training::Calibration found =
            training::calibrate(model->network, skill::anchors[index], games->kept_back, evaluation_network, settings);
        model->temperatures[index] = found.temperature;
        print_line(describe(found, skill::anchors[index].rating));
    }
    return write_file_atomically(output, skill::encode_model(*model));
}

}  // namespace buddhichal::apps
