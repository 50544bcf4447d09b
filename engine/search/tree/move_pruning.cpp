#include "search/tree/move_pruning.h"

#include <algorithm>

#include "search/common/parameters.h"
#include "search/ordering/see.h"
#include "search/tree/reductions.h"

namespace buddhichal::search {
namespace {

/// Nothing is pruned while every move searched so far is a proven loss, since a pruned move might be the only defence.
bool may_prune(const Node& node) {
    return !node.is_root() && !is_loss(node.best_score);
}

/// Late-move pruning (LMP): at low depth, a quiet move this late in the order is rarely best.
bool late_move_prunes(const Node& node, int move_count) {
    const int move_limit = tuned::lmp_base + node.depth * node.depth * tuned::lmp_quadratic_percent / 100;
    return move_count > move_limit / (node.is_improving ? 1 : tuned::lmp_not_improving_divisor);
}

/// Futility pruning: the static evaluation is so far below alpha that a move which gains `max_gain` cannot reach it.
/// The pruned move may still be better than the searched ones, so the node's best score is raised to its estimate.
/// Otherwise too low an upper bound would reach the TT and correction history.
bool try_futility(Node& node, int depth, Score max_gain) {
    if (node.position.in_check() || depth > tuned::futility_max_depth || is_decisive(node.window.alpha)) return false;
    const Score estimate = node.stack_entry.static_eval + tuned::futility_base_margin + max_gain;
    if (estimate > node.window.alpha) return false;
    node.best_score = std::max(node.best_score, estimate);
    return true;
}

/// History pruning: at low depth, a quiet move with a very bad history is skipped.
bool history_prunes(const Node& node, const MoveInfo& move_info) {
    return node.depth <= tuned::history_pruning_max_depth &&
           move_info.history < -tuned::history_pruning_depth_margin * node.depth;
}

/// SEE pruning: a move that loses more than `max_loss` in material is skipped.
Pruning prune_by_see(const Node& node, Move move, int max_loss) {
    return see_at_least(node.position, move, -max_loss) ? Pruning::None : Pruning::Skip;
}

/// Noisy moves are subject to futility pruning, unless they give check, and to SEE pruning.
Pruning prune_noisy(Node& node, const MoveInfo& move_info, int lmr_depth) {
    const int history_margin = move_info.history / tuned::see_noisy_history_divisor;
    const Score max_gain = material_to_eval(material_gain(node.position, move_info.move)) +
                           tuned::noisy_futility_depth_margin * lmr_depth + history_margin;
    if (!move_info.gives_check && try_futility(node, lmr_depth, max_gain)) return Pruning::Skip;
    return prune_by_see(node, move_info.move, std::max(tuned::see_noisy_margin * node.depth + history_margin, 0));
}

/// Quiet checks are subject only to SEE pruning.
Pruning prune_check(const Node& node, const MoveInfo& move_info) {
    return prune_by_see(node, move_info.move, tuned::see_check_margin * (node.depth - 1));
}

/// Other quiet moves are subject to late-move, futility, history and SEE pruning.
Pruning prune_quiet(Node& node, const MoveInfo& move_info, int lmr_depth) {
    if (late_move_prunes(node, node.move_count)) return Pruning::SkipAllQuiet;
    // The remaining techniques are too risky at a PV node.
    if (node.is_pv()) return Pruning::None;
    const Score max_gain =
        tuned::futility_depth_margin * lmr_depth + move_info.history / tuned::futility_history_divisor;
    // Quiet moves are ordered mainly by history, so the later ones are futile too.
    if (try_futility(node, lmr_depth, max_gain)) return Pruning::SkipAllQuiet;
    if (history_prunes(node, move_info)) return Pruning::Skip;
    return prune_by_see(node, move_info.move, tuned::see_quiet_margin * lmr_depth * lmr_depth);
}

}  // namespace

bool prunes_further_quiet_moves(Node& node) {
    if (!may_prune(node)) return false;
    if (late_move_prunes(node, node.move_count + 1)) return true;
    return !node.is_pv() &&
           try_futility(node, node.depth,
                        tuned::futility_depth_margin * (node.depth - 1) + tuned::futility_skip_quiets_margin);
}

Pruning prune_move(Node& node, const MoveInfo& move_info) {
    if (!may_prune(node)) return Pruning::None;
    const int lmr_depth = std::max(node.depth - expected_reduction(node, move_info), 0);
    if (!move_info.is_quiet) return prune_noisy(node, move_info, lmr_depth);
    return move_info.gives_check ? prune_check(node, move_info) : prune_quiet(node, move_info, lmr_depth);
}

}  // namespace buddhichal::search
