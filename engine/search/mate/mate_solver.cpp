#include "search/mate/mate_solver.h"

#include <algorithm>

#include "search/mate/forcing_moves.h"

namespace buddhichal::search {
namespace {

constexpr int least_budget_step = 6;

/// The most that is spent on quickening a mate along its line.
constexpr int line_budget = 100;

bool ends_in_mate(Timeline timeline, const ScoredLine& line) {
    for (const Move move : line.moves) timeline.play(move);
    return line.score == mate_at(line.moves.size()) && is_checkmate(timeline.position());
}

}  // namespace

MateSolver::MateSolver(const Request& request, int most_moves, std::size_t megabytes)
    : request_(request), most_moves_(std::min(most_moves, longest_mate)), megabytes_(megabytes) {
    for (const Move move : request.allowed_moves()) moves_.push_back({move});
}

void MateSolver::hear(std::span<const ScoredLine> lines) {
    for (const ScoredLine& line : lines) {
        if (!is_mate(line.score) || line.bound != Bound::Exact) continue;
        RootMove& root_move = *std::ranges::find(moves_, line.moves[0], &RootMove::move);
        if (is_loss(line.score)) root_move.no_mate_in = longest_mate;
        const bool is_quicker = root_move.mate.empty() || line.moves.size() < root_move.mate.size();
        if (is_quicker && ends_in_mate(request_.timeline, line)) root_move.mate = line.moves;
    }
    if (!lines.empty() && is_mate(lines.front().score) && is_loss(lines.front().score)) {
        for (RootMove& root_move : moves_) root_move.no_mate_in = longest_mate;
    }
}

bool MateSolver::work(std::uint64_t slice, const ProofSearch::Watchdog& watchdog) {
    if (!search_) begin();
    const std::uint64_t end = nodes() + slice;
    search_->resume([&] { return std::min(watchdog(), end - std::min(end, nodes())); });

    while (!is_done()) {
        if (next_move_ == moves_.size()) begin_round();
        RootMove& root_move = moves_[next_move_];
        // With several lines, the quickest mate is settled beside the other keys, since those may never be.
        const int goal = goal_of(root_move);
        const Proof quicker = try_key(root_move, std::min(goal, shortest() - 1));
        const Proof proof = quicker.is_mate() || goal < shortest() ? quicker : try_key(root_move, goal);
        if (search_->broke_off()) return false;

        if (proof.is_mate()) {
            search_->resume(watchdog);
            const Variation line = search_->line_of(root_move.move, proof.moves, std::min(budget_ / 2, line_budget));
            if (!line.empty()) root_move.mate = line;
            return !line.empty();
        }
        ++next_move_;
    }
    return false;
}

Proof MateSolver::try_key(RootMove& root_move, int moves) {
    const int budget = budget_ >= ProofSearch::unlimited_budget ? budget_ : budget_ - root_move.cost;
    if (moves <= root_move.no_mate_in) return {Proof::Kind::Escape};
    const Proof proof = budget < 0 ? Proof{Proof::Kind::Unknown} : search_->try_key(root_move.move, moves, budget);
    if (proof.kind == Proof::Kind::Escape) root_move.no_mate_in = moves;
    return proof;
}

/// More than `longest_mate` while none is known.
int MateSolver::shortest() const {
    int length = longest_mate + 1;
    for (const RootMove& root_move : moves_) length = std::min(length, root_move.mate_in());
    return length;
}

bool MateSolver::is_done() const {
    return std::ranges::all_of(moves_, [&](const RootMove& move) { return move.no_mate_in >= goal_of(move); });
}

/// The slowest mate by this move that would change the answer.
int MateSolver::goal_of(const RootMove& root_move) const {
    FixedList<int, most_moves> lengths;
    for (const RootMove& other : moves_) {
        if (is_key(other)) lengths.push_back(other.mate_in());
    }
    int goal = std::min(most_moves_, root_move.mate_in() - 1);
    if (const int last = request_.line_count - 1; last < lengths.size()) {
        std::ranges::nth_element(lengths, &lengths[last]);
        goal = std::min(goal, lengths[last] - 1);
    }
    return goal;
}

void MateSolver::begin() {
    search_ = std::make_unique<ProofSearch>(request_.timeline, megabytes_);
    RankedMoves ranked;
    rank_attacks(request_.timeline.position(), ProofSearch::unlimited_budget, ranked);
    while (!ranked.empty()) {
        const auto [move, score] = ranked.take_best();
        const auto root_move = std::ranges::find(moves_, move, &RootMove::move);
        // A key is meant to be hard to find, so its look counts for less.
        if (root_move != moves_.end()) root_move->cost = -score / 2;
    }
    std::ranges::stable_sort(moves_, {}, &RootMove::cost);
    budget_step_ = least_budget_step;
}

/// The budget grows so that each round takes about twice as long as the last.
void MateSolver::begin_round() {
    const std::uint64_t round_nodes = nodes() - round_start_;
    if (round_nodes <= 2 * last_round_nodes_) {
        budget_step_ += 1 + budget_step_ / 4;
    } else {
        budget_step_ = std::max(budget_step_ * 2 / 3, least_budget_step);
    }
    budget_ = std::min(budget_ + budget_step_, ProofSearch::unlimited_budget);
    budget_step_ = std::min(budget_step_, ProofSearch::unlimited_budget);
    last_round_nodes_ = round_nodes;
    round_start_ = nodes();
    next_move_ = 0;
}

std::vector<ScoredLine> MateSolver::mating_lines() const {
    std::vector<ScoredLine> lines;
    for (const RootMove& root_move : moves_) {
        if (!root_move.mate.empty()) lines.push_back({mate_at(root_move.mate.size()), Bound::Exact, root_move.mate});
    }
    return lines;
}

MateVerdict MateSolver::verdict() const {
    const auto keys = std::ranges::count_if(moves_, [&](const RootMove& move) { return is_key(move); });
    const auto rules_out_quicker = [length = shortest()](const RootMove& move) {
        return move.no_mate_in >= length - 1;
    };
    return {.asked = most_moves_,
            .mate_in = keys > 0 ? std::optional(shortest()) : std::nullopt,
            .is_shortest = keys > 0 && std::ranges::all_of(moves_, rules_out_quicker),
            .keys = std::min(static_cast<int>(keys), request_.line_count),
            .keys_asked = request_.line_count,
            .is_proven = is_done(),
            .has_all_moves = std::ssize(moves_) == count_legal_moves(request_.timeline.position())};
}

}  // namespace buddhichal::search
