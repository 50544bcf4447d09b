#include "search/searcher.h"

#include <exception>
#include <utility>

#include "search/stop_rule.h"
#include "search/voting.h"

namespace buddhichal::search {
namespace {

/// An upper bound on a thread's histories, accumulators and stack.
constexpr std::size_t memory_per_thread = 6 * megabyte;

ScoredLine line_of_finished_game(const Position& position) {
    return {position.in_check() ? mated_at(0) : draw_score, Bound::Exact, {}};
}

}  // namespace

Searcher::Searcher(std::shared_ptr<const eval::Network> network, std::size_t table_megabytes, Clock clock)
    : network_(std::move(network)), clock_(clock), table_(table_megabytes) {
    team_.push_back(std::make_unique<Deepening>(table_, *network_));
}

Status Searcher::set_table_size(std::size_t megabytes) {
    return megabytes == table_.megabytes() ? success : table_.resize(megabytes);
}

Status Searcher::set_thread_count(int count) {
    return std::cmp_equal(count, team_.size()) ? success : rebuild_team(count, network_);
}

Status Searcher::set_network(std::shared_ptr<const eval::Network> network) {
    Status rebuilt = rebuild_team(static_cast<int>(team_.size()), std::move(network));
    if (rebuilt) table_.clear();  // It holds the old network's evaluations.
    return rebuilt;
}

Status Searcher::rebuild_team(int size, std::shared_ptr<const eval::Network> network) {
    if (Status fits = check_memory_is_free(static_cast<std::size_t>(size) * memory_per_thread); !fits) return fits;
    try {
        Team team;
        std::vector<std::unique_ptr<WorkerThread>> threads;
        for (int member = 0; member < size; ++member) {
            team.push_back(std::make_unique<Deepening>(table_, *network));
            if (member > 0) threads.push_back(std::make_unique<WorkerThread>());
        }
        helper_threads_ = std::move(threads);
        team_ = std::move(team);
        network_ = std::move(network);
        return success;
    } catch (const std::exception& refusal) {
        return fail("the system has no room for {} threads ({})", size, refusal.what());
    }
}

void Searcher::clear() {
    table_.clear();
    for (const auto& member : team_) member->tree().forget();
}

Answer Searcher::search(const Request& request, const Signals& signals, const Reporter& reporter) {
    root_verdict_ = request.tablebases ? request.tablebases->judge(request) : std::nullopt;
    if (!root_verdict_) return search_together(request, signals, reporter);

    // The tables have chosen the moves that keep the result. Without them the search can see its way to mate.
    Request narrowed = request;
    narrowed.only_moves = root_verdict_->moves;
    narrowed.tablebases = nullptr;
    return search_together(narrowed, signals, reporter);
}

Answer Searcher::search_together(const Request& request, const Signals& signals, const Reporter& reporter) {
    StopRule rule(request.limits, signals, clock_, request.start ? *request.start : clock_());
    table_.begin_search();
    for (const auto& member : team_) member->reset();
    start_helpers(request);

    Deepening& leader = *team_.front();
    const auto watchdog = [this, &rule] {
        const std::uint64_t nodes = total_nodes();
        return rule.must_stop(nodes) ? 0 : rule.nodes_until_next_check(nodes);
    };
    const auto supervisor = [&](Iteration iteration) {
        iteration.nodes = total_nodes();
        if (!rule.wants_another(iteration)) return false;
        if (reporter) reporter(report_of(leader.findings(), request, rule.elapsed()));
        leader.tree().check_after(rule.nodes_until_next_check(iteration.nodes));
        return true;
    };
    leader.run(request, watchdog, std::cref(supervisor));
    stop_helpers();

    const Findings& findings = choose_findings(request);
    if (reporter) reporter(report_of(findings, request, rule.elapsed()));

    if (findings.lines.empty()) return {.score = line_of_finished_game(request.timeline.position()).score};
    const ScoredLine& best = findings.lines.front();
    return {best.moves[0], best.moves.size() > 1 ? best.moves[1] : Move::none(), true_score(best), total_nodes()};
}

void Searcher::start_helpers(const Request& request) {
    helpers_must_stop_ = false;
    for (std::size_t member = 1; member < team_.size(); ++member) {
        helper_threads_[member - 1]->start([this, &request, helper = team_[member].get()] {
            const auto watchdog = [this] { return helpers_must_stop_ ? 0 : StopRule::check_interval; };
            const auto supervisor = [this](const Iteration& /*iteration*/) { return !helpers_must_stop_; };
            if (!helpers_must_stop_) helper->run(request, watchdog, supervisor);
        });
    }
}

void Searcher::stop_helpers() {
    helpers_must_stop_ = true;
    for (const auto& thread : helper_threads_) thread->wait();
}

/// Several lines, or a set depth or mate, are only ever answered by the thread that was held to them.
const Findings& Searcher::choose_findings(const Request& request) const {
    const Findings& leaders = team_.front()->findings();
    const bool is_exact_request = request.line_count > 1 || request.limits.depth || request.limits.mate_in_moves;
    if (team_.size() == 1 || leaders.lines.empty() || is_exact_request) return leaders;

    std::vector<const Findings*> all_findings;
    for (const auto& member : team_) all_findings.push_back(&member->findings());
    return elect(all_findings);
}

std::uint64_t Searcher::total_nodes() const {
    std::uint64_t nodes = 0;
    for (const auto& member : team_) nodes += member->tree().nodes();
    return nodes;
}

Score Searcher::true_score(const ScoredLine& line) const {
    return root_verdict_ && !is_decisive(line.score) ? root_verdict_->score : line.score;
}

Report Searcher::report_of(const Findings& findings, const Request& request, Milliseconds time) const {
    Report report{findings.depth, findings.selective_depth, total_nodes(), time, table_.fullness(), {}};
    if (request.tablebases || root_verdict_) {
        std::uint64_t hits = root_verdict_ ? root_verdict_->moves.size() : 0;
        for (const auto& member : team_) hits += member->tree().tablebase_hits();
        report.tablebase_hits = hits;
    }
    const auto add = [&](ScoredLine line) {
        line.score = true_score(line);
        report.lines.push_back(describe_line(line, request.timeline, network_->wdl));
    };
    for (const ScoredLine& line : findings.lines) add(line);
    if (findings.lines.empty()) add(line_of_finished_game(request.timeline.position()));
    return report;
}

}  // namespace buddhichal::search
