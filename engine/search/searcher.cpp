#include "search/searcher.h"

#include <exception>
#include <iterator>
#include <utility>

#include "search/threads/main_thread.h"
#include "search/threads/voting.h"
#include "search/time/time_manager.h"

namespace buddhichal::search {
namespace {

/// An upper bound on the memory for one thread's histories, accumulators and stack.
constexpr std::size_t memory_per_thread = 6 * megabyte;

ScoredLine line_of_finished_game(const Position& position) {
    return {position.in_check() ? mated_at(0) : draw_score, Bound::Exact, {}};
}

/// If the root position is in the tablebases, the tablebase result replaces the search score, unless that is a mate.
Score tb_adjusted_score(const ScoredLine& line, const Request& request) {
    if (request.tb_rank_groups.empty() || is_mate(line.score)) return line.score;
    return tablebase_score(request.tb_rank_groups[request.tb_rank_of(line.moves[0])].wdl, 0);
}

}  // namespace

Searcher::Searcher(std::shared_ptr<const nnue::Network> network, std::size_t hash_megabytes, Clock clock)
    : network_(std::move(network)), clock_(clock), tt_(hash_megabytes) {
    threads_.push_back(std::make_unique<IterativeDeepening>(tt_, *network_));
}

Status Searcher::set_hash_megabytes(std::size_t megabytes) {
    return megabytes == tt_.megabytes() ? success : tt_.resize(megabytes);
}

Status Searcher::set_thread_count(int count) {
    return std::cmp_equal(count, threads_.size()) ? success : rebuild_threads(count, network_);
}

Status Searcher::set_network(std::shared_ptr<const nnue::Network> network) {
    Status rebuilt = rebuild_threads(static_cast<int>(threads_.size()), std::move(network));
    if (rebuilt) tt_.clear();  // The TT holds evaluations by the previous NNUE.
    return rebuilt;
}

Status Searcher::rebuild_threads(int count, std::shared_ptr<const nnue::Network> network) {
    if (Status fits = check_available_memory(static_cast<std::size_t>(count) * memory_per_thread); !fits) return fits;
    try {
        Threads searches;
        std::vector<std::unique_ptr<WorkerThread>> helpers;
        for (int thread = 0; thread < count; ++thread) {
            searches.push_back(std::make_unique<IterativeDeepening>(tt_, *network));
            if (thread > 0) helpers.push_back(std::make_unique<WorkerThread>());
        }
        helper_threads_ = std::move(helpers);
        threads_ = std::move(searches);
        network_ = std::move(network);
        return success;
    } catch (const std::exception& error) {
        return fail("the system has no room for {} threads ({})", count, error.what());
    }
}

void Searcher::clear() {
    last_search_.reset();
    tt_.clear(static_cast<int>(threads_.size()));
    for (const auto& thread : threads_) thread->tree().clear();
}

SearchResult Searcher::search(const Request& request, const Signals& signals, const Reporter& reporter) {
    const auto tb_rank_groups = request.tablebases
                                    ? request.tablebases->probe_root(request.position_history, request.searchmoves)
                                    : std::vector<syzygy::Tablebases::RankGroup>();
    if (tb_rank_groups.empty()) return run_lazy_smp(request, signals, reporter);

    // Search only the moves with the best tablebase rank, and further ranks if MultiPV needs them. Probing is switched
    // off below the root: a probe would end each line with a tablebase score, and keep the search from finding a mate.
    Request ranked_request = request;
    ranked_request.tb_rank_groups = tb_rank_groups;
    ranked_request.searchmoves.clear();
    for (const auto& group : tb_rank_groups) {
        std::ranges::copy(group.moves, std::back_inserter(ranked_request.searchmoves));
        if (std::ssize(ranked_request.searchmoves) >= request.multi_pv) break;
    }
    ranked_request.tablebases = nullptr;
    return run_lazy_smp(ranked_request, signals, reporter);
}

SearchResult Searcher::run_lazy_smp(const Request& request, const Signals& signals, const Reporter& reporter) {
    TimeManager time_manager(request.limits, signals, clock_, request.start ? *request.start : clock_(),
                             request.position_history.position().move_number(),
                             last_move_score(request.position_history));
    // The TT may hold mates that a draw by repetition now prevents, and `go mate` would report them as proven.
    if (request.limits.mate_in_moves && !request.position_history.repeated_keys().empty())
        tt_.clear(static_cast<int>(threads_.size()));
    tt_.new_search();
    if (threads_.size() > 1) tt_.share();
    for (const auto& thread : threads_) thread->reset();
    start_helpers(request);

    MateScheduler mate_scheduler(request, tt_.megabytes());
    const auto nodes = [&] { return tree_nodes() + mate_scheduler.nodes(); };
    const auto report = [&](const ThreadResult& result, std::optional<MateResult> mate_result) {
        if (!reporter) return;
        Report progress = report_of(mate_scheduler.merged_with(result), request, nodes(), time_manager.elapsed());
        progress.mate = mate_result;
        reporter(progress);
    };
    IterativeDeepening& main_search = *threads_.front();
    MainThread(main_search, request, time_manager, mate_scheduler,
               {[this] { return tree_nodes(); }, [&] { report(main_search.result(), {}); }})
        .run();
    stop_helpers();

    const ThreadResult& chosen = best_thread_result(request);
    mate_scheduler.import_mates(chosen);
    report(chosen, mate_scheduler.mate_result());
    const ThreadResult result = mate_scheduler.merged_with(chosen);
    if (result.lines.empty()) return {.score = line_of_finished_game(request.position_history.position()).score};
    const ScoredLine& best = result.lines.front();
    last_search_ = {request.position_history.position().key(), best.score};
    return {best.moves[0], best.moves.size() > 1 ? best.moves[1] : Move::none(), tb_adjusted_score(best, request),
            nodes()};
}

/// The score of the last search, if that was for our previous move in this game.
std::optional<Score> Searcher::last_move_score(const PositionHistory& position_history) const {
    const std::optional<Position>& before = position_history.before_our_last_move();
    return last_search_ && before && before->key() == last_search_->root ? std::optional(last_search_->score)
                                                                         : std::nullopt;
}

void Searcher::start_helpers(const Request& request) {
    helpers_must_stop_ = false;
    for (std::size_t thread = 1; thread < threads_.size(); ++thread) {
        helper_threads_[thread - 1]->start([this, &request, helper = threads_[thread].get()] {
            const auto on_poll = [this] { return helpers_must_stop_ ? 0 : poll_interval; };
            const auto on_iteration = [this](const Iteration& /*iteration*/) { return !helpers_must_stop_; };
            if (!helpers_must_stop_) helper->run(request, on_poll, on_iteration);
        });
    }
}

void Searcher::stop_helpers() {
    helpers_must_stop_ = true;
    for (const auto& thread : helper_threads_) thread->wait();
}

/// The threads do not vote under MultiPV, a depth limit or `go mate`. Voting compares only each thread's best move, and
/// only the main thread obeys the depth limit and runs the mate solver.
const ThreadResult& Searcher::best_thread_result(const Request& request) const {
    const ThreadResult& main_result = threads_.front()->result();
    const bool needs_main_thread = request.multi_pv > 1 || request.limits.depth || request.limits.mate_in_moves;
    if (threads_.size() == 1 || main_result.lines.empty() || needs_main_thread) return main_result;

    std::vector<const ThreadResult*> thread_results;
    for (const auto& thread : threads_) thread_results.push_back(&thread->result());
    return select_by_vote(thread_results);
}

std::uint64_t Searcher::tree_nodes() const {
    std::uint64_t nodes = 0;
    for (const auto& thread : threads_) nodes += thread->tree().nodes();
    return nodes;
}

Report Searcher::report_of(const ThreadResult& result, const Request& request, std::uint64_t nodes,
                           Milliseconds time) const {
    Report report{result.depth, result.selective_depth, nodes, time, tt_.hashfull(), {}};
    if (request.tablebases || !request.tb_rank_groups.empty()) {
        std::uint64_t hits = request.tb_rank_groups.empty() ? 0 : request.searchmoves.size();
        for (const auto& thread : threads_) hits += thread->tree().tablebase_hits();
        report.tablebase_hits = hits;
    }
    const auto add = [&](ScoredLine line) {
        line.score = tb_adjusted_score(line, request);
        report.lines.push_back(to_reported_line(line, request.position_history, network_->wdl));
    };
    for (const ScoredLine& line : result.lines) add(line);
    if (result.lines.empty()) add(line_of_finished_game(request.position_history.position()));
    return report;
}

}  // namespace buddhichal::search
