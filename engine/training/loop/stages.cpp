#include "training/loop/stages.h"

#include "nnue/network_file.h"
#include "training/loop/candidate.h"
#include "training/loop/disk_budget.h"
#include "training/loop/history.h"

namespace buddhichal::training {
namespace {

using SharedNetwork = std::shared_ptr<const nnue::Network>;

constexpr std::uint64_t positions_in_a_game = 85;
constexpr std::uint64_t least_games_to_fit = 4;

Status play_stage(const StageContext& context, const SharedNetwork& best) {
    const auto& [folder, generation, settings, log] = context;
    SelfPlaySettings play = settings.play;
    play.seed = static_cast<std::uint64_t>(generation.number);  // Or a best network that stays would repeat its games.
    play.least_games = least_games_to_fit;
    const auto history = LoopHistory::read(folder);
    if (!history) return history.error();
    if (!history->finished.empty()) {
        play.positions = std::max(play.positions, history->finished.back().positions * settings.growth_percent / 100);
    }
    const std::uint64_t left = play.positions - std::min(play.positions, log.progress().self_play_positions);
    if (Status fits = check_room(folder, settings, left); !fits) return fits;

    log.announce(fmt::format("playing {} positions at {} nodes a move", play.positions, play.nodes_per_move));
    const auto played = self_play(generation.self_play(), best, play, [&](const SelfPlayProgress& progress) {
        context.log.progress().self_play_positions = progress.positions;
        return context.log.advance(progress.positions, play.positions);
    });
    if (!played) return played.error();
    return play.is_met_by(*played) ? write_played(generation, *played, play) : success;
}

Status reference_stage(const StageContext& context, const SharedNetwork& first) {
    const ReferenceSettings& wanted = context.settings.reference;
    const Path draft = context.folder.unfinished_reference();
    context.log.announce(
        fmt::format("searching {} reference positions, at {} nodes each", wanted.positions, wanted.nodes));
    const auto made = make_reference_set(draft, first, wanted, [&](std::uint64_t positions) {
        return context.log.advance(positions, wanted.positions);
    });
    if (!made) return made.error();
    return *made < wanted.positions ? success : publish_draft(draft, context.folder.reference());
}

Status fit_stage(const StageContext& context) {
    const auto candidate = choose_candidate(context);
    if (!candidate) return candidate.error();
    context.log.progress().reference_loss = candidate->reference_loss;
    Status written = context.log.save();
    if (const Path earlier = context.generation.runner_match(); written && exists(earlier)) {
        written = publish_draft(earlier, Path(earlier).concat(".old"));  // It was another candidate's.
    }
    if (written) written = write_file_atomically(context.generation.losses(), loss_log_of(candidate->epochs));
    if (written) written = write_file_atomically(context.generation.candidate(), encode_network(candidate->network));
    return written;
}

/// A kill between the two writes does no harm: the match is found over, and both are made again.
Status pass_verdict(const StageContext& context, const nnue::Network& candidate, const Pentanomial& tally) {
    const Sprt& test = context.settings.match.test;
    const bool is_kept = test.decide(tally) == Sprt::Decision::Better;
    if (test.decide(tally) == Sprt::Decision::Undecided) {
        context.log.announce(
            fmt::format("the test is undecided after match_games. To confirm {} Elo takes about {} games, and can take "
                        "several times as many",
                        test.elo1, test.usual_games()));
    }
    Status written = context.log.save();
    if (written && is_kept) written = write_file_atomically(context.folder.best(), encode_network(candidate));
    if (written) written = write_verdict(context.generation, context.settings, tally, is_kept);
    if (!written) return written;
    context.log.announce(
        fmt::format("{}, Elo {}: {}", to_text(tally), to_text(estimate_elo(tally)), is_kept ? "kept" : "discarded"));
    return success;
}

Status match_stage(const StageContext& context, const SharedNetwork& best) {
    const auto& [folder, generation, settings, log] = context;
    const auto candidate = nnue::load_network(generation.candidate());
    if (!candidate) {
        return fail("{}; remove {} to train it again", candidate.error().message, generation.candidate().string());
    }
    MatchSettings match = settings.match;
    match.seed = static_cast<std::uint64_t>(generation.number);
    const std::uint64_t left = match.most_games - std::min(match.most_games, log.progress().done);
    if (Status fits = check_room(folder, settings, left * positions_in_a_game); !fits) return fits;

    log.announce(
        fmt::format("matching the candidate against the best network, for at most {} games", match.most_games));
    const Contestants networks{std::make_shared<const nnue::Network>(*candidate), best};
    const auto record = play_match(generation, networks, match, [&](const MatchRecord& so_far) {
        context.log.progress().match_positions = so_far.positions();
        return context.log.advance(so_far.tally().game_count(), match.most_games);
    });
    if (!record) return record.error();
    log.progress().match_positions = record->positions();
    return match.is_over(record->tally()) ? pass_verdict(context, *candidate, record->tally()) : success;
}

}  // namespace

Status run_stage(Stage stage, const StageContext& context) {
    if (stage == Stage::Fit) return fit_stage(context);
    auto loaded = nnue::load_network(stage == Stage::Reference ? context.folder.start() : context.folder.best());
    if (!loaded) return loaded.error();
    const auto network = std::make_shared<const nnue::Network>(std::move(*loaded));
    if (stage == Stage::Play) return play_stage(context, network);
    return stage == Stage::Reference ? reference_stage(context, network) : match_stage(context, network);
}

}  // namespace buddhichal::training
