#include "apps/train/skill_command.h"

#include "apps/console.h"
#include "apps/pgn_input.h"
#include "eval/built_in_network.h"
#include "skill/model_file.h"
#include "skill/reranker.h"
#include "training/policy/pace_fit.h"
#include "training/policy/policy_samples.h"

namespace buddhichal::apps {
namespace {

using training::Choice;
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

skill::PolicyNetwork fit_network(skill::InputCounts inputs, const training::PolicySamples& learnt,
                                 const training::PolicySamples& kept_back, const training::PolicySettings& settings) {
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
    return training::train_policy(inputs, learnt, kept_back, settings, listener);
}

Status fit_policy(skill::Model& model, const SplitGames& games, const training::PolicySettings& settings) {
    const std::vector<Choice> learnt = choices_in(games.learnt());
    const std::vector<Choice> kept_back = choices_in(games.kept_back());
    if (learnt.empty() || kept_back.empty()) return fail("there are too few rated games to learn from");
    model.policy = fit_network(skill::policy_inputs, glance_samples(learnt), glance_samples(kept_back), settings);
    return success;
}

/// It learns from games that the policy network has not seen, or it would trust that too far.
void fit_reranker(skill::Model& model, const nnue::Network& evaluation, const SplitGames& games,
                  const SkillCommand& command) {
    constexpr std::size_t fewest_choices = 1'000;
    std::vector<Choice> choices = choices_in(games.kept_back());
    if (choices.size() < fewest_choices) return print_line("too few moves for a new reranker, so the one before stays");
    Random(command.training.seed).shuffle(choices);
    choices.resize(std::min(choices.size(), command.most_calculated));
    print_line(fmt::format("calculating {} moves for the reranker", choices.size()));

    const auto samples = calculate_samples(model.policy, evaluation, choices, command.training.threads);
    const std::span all(samples);
    const std::size_t validating = all.size() / 10;
    const training::PolicySettings settings{.width = 32,
                                            .epochs = 4,
                                            .learning_rate = 0.004,
                                            .weight_decay = 1,
                                            .seed = command.training.seed,
                                            .threads = command.training.threads};
    model.reranker = fit_network(skill::reranker_inputs(), training::samples_of(all.subspan(validating)),
                                 training::samples_of(all.first(validating)), settings);
    model.evaluation = evaluation;
}

void fit_pace(skill::Model& model, const SplitGames& games, int threads) {
    const auto fit = training::fit_pace(model.policy, games.learnt(), threads);
    if (!fit) return print_line("too few moves have their clocks, so the pace stays");
    model.pace = fit->pace;
    print_line(fmt::format("pace: {:.0f}% explained in {} timed moves", 100 * fit->explained, fit->moves));
}

void calibrate_anchors(skill::Model& model, const SplitGames& games,
                       const std::shared_ptr<const nnue::Network>& judge_network, const SkillCommand& command) {
    constexpr std::size_t fewest_judged = 100;
    training::CalibrationSettings settings = command.calibration;
    settings.threads = command.training.threads;
    for (std::size_t index = 0; index < skill::anchor_ratings.size(); ++index) {
        const int rating = skill::anchor_ratings[index];
        if (command.only_rating != 0 && command.only_rating != rating) continue;
        const auto found = training::calibrate(model, rating, games.kept_back(), judge_network, settings);
        if (!found || found->choices < fewest_judged) {
            print_line(fmt::format("rating {}: fewer than {} rapid moves near it were judged, so its style stays",
                                   rating, fewest_judged));
            continue;
        }
        model.styles[index] = found->style;
        print_line(fmt::format("rating {}: temperature {:.3f} and blindness {:.2f} from {} moves, {:.1f}% played alike",
                               rating, found->style.temperature, found->style.blindness, found->choices,
                               100 * found->same_move));
    }
}

/// What the games cannot tell stays as it is in this one.
Result<skill::Model> starting_model(const std::string& path) {
    if (!path.empty()) return skill::load_model(path);
    const auto& built_in = skill::built_in_model();
    if (!built_in) return built_in.error();
    return **built_in;
}

}  // namespace

Status SkillCommand::run() const {
    if (Status safe = check_replaceable(output, skill::model_signature, "skill model"); !safe) return safe;
    auto built_in = eval::built_in_network();
    if (!built_in) return built_in.error();
    const auto evaluation = std::make_shared<const nnue::Network>(std::move(*built_in));
    auto model = starting_model(start_model);
    if (!model) return model.error();
    const auto games = read_rated_games(games_file, most_moves);
    if (!games) return games.error();

    if (start_model.empty()) {
        if (Status fitted = fit_policy(*model, *games, training); !fitted) return fitted;
    }
    if (start_model.empty() || refits_reranker) {
        fit_reranker(*model, *evaluation, *games, *this);
        fit_pace(*model, *games, training.threads);
    }
    calibrate_anchors(*model, *games, evaluation, *this);
    return write_file_atomically(output, skill::encode_model(*model));
}

}  // namespace buddhichal::apps
