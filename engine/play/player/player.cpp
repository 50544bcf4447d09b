#include "play/player/player.h"

#include <algorithm>
#include <utility>

#include "eval/built_in_network.h"
#include "eval/nnue/network_file.h"
#include "play/book/built_in_book.h"
#include "play/human/model_file.h"
#include "play/human/move_sampling.h"
#include "play/human/prediction.h"
#include "play/player/pause.h"

namespace buddhichal::player {
namespace {

/// The Hard level must reply within 0.4 s. The 20 ms margin leaves time to deliver the move even if no move overhead is
/// set.
constexpr Milliseconds hard_level_move_time{380};

/// The node budget for scoring a move that is already chosen: enough for simple tactics, in about a millisecond.
constexpr std::uint64_t chosen_move_nodes = 500;

/// The node budget for the human model's extra search (see `human::SearchEffort`). Up to the highest calibrated rating,
/// that search takes only milliseconds, so `limits` is ignored.
int affordable_nodes(const search::Limits& limits, int rating) {
    constexpr std::int64_t nodes_per_millisecond = 250;  // On a slow machine.
    constexpr std::int64_t min_nodes = 2'000;
    constexpr std::int64_t max_nodes = 1 << 30;
    if (rating <= human::calibrated_ratings.back()) return max_nodes;
    Milliseconds time = limits.move_time.value_or(std::chrono::hours(1));
    if (limits.clock) time = std::min(time, limits.clock->remaining / 20);
    const std::int64_t by_time =
        std::clamp<std::int64_t>((time - limits.overhead).count(), 0, max_nodes) * nodes_per_millisecond;
    const auto by_count =
        static_cast<std::int64_t>(std::min<std::uint64_t>(limits.nodes.value_or(max_nodes), max_nodes));
    return static_cast<int>(std::max(std::min(by_time, by_count), min_nodes));
}

}  // namespace

Result<std::unique_ptr<Player>> Player::create(Clock clock) {
    auto network = eval::built_in_network();
    if (!network) return network.error();
    return std::make_unique<Player>(std::make_shared<const nnue::Network>(std::move(*network)), clock);
}

Player::Player(std::shared_ptr<const nnue::Network> built_in, Clock clock)
    : clock_(clock),
      built_in_network_(std::move(built_in)),
      searcher_(built_in_network_, default_hash_megabytes, clock),
      unseeded_random_(random_seed()) {}

Status Player::set_network_file(const std::string& path) {
    if (path == network_file_) return success;
    std::shared_ptr<const nnue::Network> network = built_in_network_;
    if (!path.empty()) {
        auto loaded = nnue::load_network(path);
        if (!loaded) return loaded.error();
        network = std::make_shared<const nnue::Network>(std::move(*loaded));
    }
    Status changed = searcher_.set_network(std::move(network));
    if (changed) network_file_ = path;
    return changed;
}

Status Player::set_human_model_file(const std::string& path) {
    if (path == human_model_file_ && human_model_) return success;
    if (path.empty()) {
        const auto& built_in = human::built_in_model();
        if (!built_in) return built_in.error();
        human_model_ = *built_in;
    } else {
        auto model = human::load_model(path);
        if (!model) return model.error();
        human_model_ = std::make_shared<const human::Model>(std::move(*model));
    }
    human_model_file_ = path;
    return success;
}

Status Player::set_strength(const Strength& strength) {
    // Loads the model and the book now, so that loading them does not use clock time.
    if (strength.imitated_rating()) {
        if (Status loaded = set_human_model_file(human_model_file_); !loaded) return loaded;
    }
    if (!strength.is_full()) {
        book::built_in_book();
        forget_tablebase_scores();
    }
    strength_ = strength;
    return success;
}

void Player::clear() {
    if (std::exchange(has_searched_, false)) searcher_.clear();
    has_probed_tablebases_ = false;
}

void Player::allow_tablebases(search::Request& request) {
    // Syzygy tablebases have no distance to mate, so their scores would hide the mate that `go mate` asks for.
    if (!tablebases_.is_open() || request.limits.mate_in_moves) return;
    request.tablebases = &tablebases_;
    has_probed_tablebases_ = true;
}

/// Tablebase scores left in the transposition table must not help a weaker level.
void Player::forget_tablebase_scores() {
    if (has_probed_tablebases_) clear();
}

search::SearchResult Player::analyse(search::Request request, const search::Signals& signals,
                                     const search::Searcher::Reporter& reporter) {
    has_searched_ = true;
    allow_tablebases(request);
    const search::SearchResult result = searcher_.search(request, signals, reporter);
    signals.wait_for_stop_or_ponder_hit();
    return result;
}

search::SearchResult Player::think(search::Request request, const search::Signals& signals,
                                   const search::Searcher::Reporter& reporter, const WarningHandler& on_warning) {
    if (is_in_analysis_mode_ || signals.mode() == search::Signals::Mode::Infinite)
        return analyse(std::move(request), signals, reporter);

    const Instant start = request.start ? *request.start : clock_();
    request.start = start;
    const search::Limits given_limits = request.limits;
    if (strength_ == Strength{.level = Level::Hard}) {
        request.limits.move_time =
            std::min(request.limits.move_time.value_or(hard_level_move_time), hard_level_move_time);
    }
    if (strength_.is_full()) {
        allow_tablebases(request);
    } else {
        forget_tablebase_scores();
    }
    has_searched_ = true;

    const Move chosen = choose_without_search(request, on_warning);
    const search::SearchResult result =
        chosen ? score_chosen_move(chosen, request, signals, reporter) : searcher_.search(request, signals, reporter);
    // A search that finishes before the ponder hit has used no clock time.
    const bool finished_while_pondering = signals.mode() == search::Signals::Mode::Pondering;
    signals.wait_for_stop_or_ponder_hit();
    const auto used = finished_while_pondering ? Milliseconds(0) : std::chrono::ceil<Milliseconds>(clock_() - start);
    if (const Milliseconds pause = pause_before(result.best, request.position_history, given_limits, used);
        pause.count() > 0)
        signals.pause(pause);
    return result;
}

Milliseconds Player::pause_before(Move move, const PositionHistory& position_history, const search::Limits& limits,
                                  Milliseconds used) {
    if (!move) return {};
    const Milliseconds delay = affordable_pause(move_delay_, limits, used);
    const auto rating = strength_.imitated_rating();
    if (!has_human_pace_ || !rating) return delay;

    // Uses a separate random stream. With a seed, the pause would otherwise reuse the random numbers that chose the
    // move, and be correlated with that choice.
    Random random = random_for(position_history.position()).fork(1);
    const human::MoveProbabilities probabilities =
        human::policy_pass(human_model_->policy, position_history, legal_moves(position_history.position()), {*rating});
    const double time_factor = human_model_->pace.sample_time_factor(
        human::pace_features(probabilities, position_history, move, *rating), random);
    return std::max(delay, human_pause(time_factor, limits, used));
}

Move Player::choose_without_search(const search::Request& request, const WarningHandler& on_warning) {
    const MoveList moves = request.allowed_moves();
    if (moves.empty()) return Move::none();
    const PositionHistory& position_history = request.position_history;
    const auto rating = strength_.imitated_rating();
    if (rating && strength_.plays_likeliest)
        return human::predict(*human_model_, position_history, moves, {*rating}).probabilities.front().move;

    Random random = random_for(position_history.position());
    if (!strength_.is_full() || !request.limits.mate_in_moves) {
        const auto book_move = repertoire_.choose(position_history, moves, strength_, human_model_.get(), random);
        if (book_move && *book_move) return *book_move;
        if (!book_move && on_warning) on_warning(book_move.error());
    }
    if (!rating) return Move::none();
    return human::choose_move(*human_model_, position_history, moves, *rating, random,
                              affordable_nodes(request.limits, *rating));
}

/// Runs a short search for the score and PV of a move that is already chosen, and sends only its final report.
search::SearchResult Player::score_chosen_move(Move move, search::Request request, const search::Signals& signals,
                                               const search::Searcher::Reporter& reporter) {
    request.searchmoves = {move};
    request.multi_pv = 1;
    request.limits.mate_in_moves.reset();
    request.limits.nodes = std::min(request.limits.nodes.value_or(2 * chosen_move_nodes), 2 * chosen_move_nodes);
    request.limits.soft_nodes = chosen_move_nodes;
    search::Report last_report;
    const search::SearchResult result =
        searcher_.search(request, signals, [&](const search::Report& report) { last_report = report; });
    if (reporter) reporter(last_report);
    return result;
}

Random Player::random_for(const Position& position) {
    if (!seed_) return Random(unseeded_random_.next());
    return Random(*seed_).fork(position.key() + static_cast<std::uint64_t>(position.move_number()));
}

}  // namespace buddhichal::player
