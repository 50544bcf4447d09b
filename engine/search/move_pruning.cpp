#include "search/move_pruning.h"

#include <algorithm>

#include "search/exchange.h"
#include "search/first_impression.h"
#include "search/parameters.h"
#include "search/reductions.h"

namespace buddhichal::search {
namespace {

/// With little depth left, the best move is seldom this far down the order.
bool is_too_late(const Node& node) {
    const int allowance = tuned::late_move_base + node.depth * node.depth * tuned::late_move_growth_percent / 100;
    return node.move_count > allowance / (node.is_improving ? 1 : tuned::late_move_worsening_divisor);
}

/// So far below alpha, a move that gains no more than `hope` is unlikely to reach it in the depth left.
bool is_futile(const Node& node, Move move, int depth, Score hope) {
    return !node.position.in_check() && depth <= tuned::futility_depth && !is_decisive(node.window.alpha) &&
           node.frame.evaluation + tuned::futility_base + hope <= node.window.alpha &&
           !gives_plain_check(node.position, move);
}

bool has_poor_record(const Node& node, const Candidate& candidate) {
    return node.depth <= tuned::history_pruning_depth && candidate.history < -tuned::history_pruning_slope * node.depth;
}

Verdict judge_exchange(const Node& node, Move move, int affordable_loss) {
    return exchange_reaches(node.position, move, -affordable_loss) ? Verdict::Search : Verdict::Skip;
}

Verdict judge_noisy(const Node& node, const Candidate& candidate, int depth) {
    const int credit = candidate.history / tuned::noisy_exchange_history_divisor;
    const Score hope = immediate_gain(node.position, candidate.move) + tuned::noisy_futility_slope * depth + credit;
    if (is_futile(node, candidate.move, depth, hope)) return Verdict::Skip;
    return judge_exchange(node, candidate.move, std::max(tuned::noisy_exchange_slope * node.depth + credit, 0));
}

Verdict judge_quiet(const Node& node, const Candidate& candidate, int depth) {
    if (is_too_late(node)) return Verdict::SkipAllQuiet;
    // A move overlooked on the principal variation costs more than its search.
    if (node.is_pv()) return Verdict::Search;
    const Score hope = tuned::futility_slope * depth + candidate.history / tuned::futility_history_divisor;
    // Safe checks and moves with a better record come first, so the rest have less hope still.
    if (is_futile(node, candidate.move, depth, hope)) return Verdict::SkipAllQuiet;
    if (has_poor_record(node, candidate)) return Verdict::Skip;
    return judge_exchange(node, candidate.move, tuned::quiet_exchange_slope * depth * depth);
}

}  // namespace

Verdict judge_move(const Node& node, const Candidate& candidate) {
    const int depth = std::max(node.depth - expected_reduction(node, candidate), 0);
    return candidate.is_quiet ? judge_quiet(node, candidate, depth) : judge_noisy(node, candidate, depth);
}

}  // namespace buddhichal::search
