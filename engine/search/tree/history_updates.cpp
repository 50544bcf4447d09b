#include <algorithm>

#include "search/common/parameters.h"
#include "search/tree/tree_search.h"

namespace buddhichal::search {
namespace {

int bonus_at(int depth) {
    return std::min(tuned::history_bonus_per_depth * depth - tuned::history_bonus_offset, tuned::history_max_bonus);
}

int malus_at(int depth) {
    return -std::min(tuned::history_malus_per_depth * depth - tuned::history_malus_offset, tuned::history_max_malus);
}

/// Scales the bonus for the move that led to a node that failed low. It counts how many of four conditions suggest that
/// the move was better than expected.
int fail_low_bonus_factor(const Node& node, const StackEntry& parent) {
    const bool is_unexpected = node.type != NodeType::All;
    const bool is_late_move = parent.move_count > tuned::fail_low_bonus_move_count;
    const bool is_below_eval =
        !node.position.in_check() && node.best_score < node.stack_entry.static_eval - tuned::fail_low_bonus_eval_margin;
    const bool is_above_parent_eval =
        !parent.position.in_check() && -node.best_score > parent.static_eval + tuned::fail_low_bonus_parent_eval_margin;
    return is_unexpected + is_late_move + is_below_eval + is_above_parent_eval;
}

}  // namespace

void TreeSearch::update_histories(const Node& node, const SearchedMoves& searched_moves) {
    if (node.bound() == Bound::Lower) ++node.stack_entry.cutoff_count;
    if (node.best_move) {
        update_best_move_history(node, searched_moves);
    } else {
        update_history_after_fail_low(node);
    }
}

/// A fail low means that the opponent's previous move was good, so that move gets a bonus.
void TreeSearch::update_history_after_fail_low(const Node& node) {
    const StackEntry& parent = stack_at(node.ply - 1);
    const int bonus = bonus_at(node.depth);
    if (parent.move_is_quiet) {
        history_->update_quiet(parent.position, cont_histories_at(node.ply - 1), parent.move,
                               bonus * fail_low_bonus_factor(node, parent) * tuned::fail_low_quiet_bonus_percent / 100);
    } else if (parent.move) {
        history_->update_capture(parent.position, parent.move, bonus * tuned::fail_low_noisy_bonus_percent / 100);
    }
}

/// Gives the best move a bonus and the other searched moves a malus. A quiet best move also becomes the killer move.
void TreeSearch::update_best_move_history(const Node& node, const SearchedMoves& searched_moves) {
    const bool is_far_above_beta = node.best_score > node.window.beta + tuned::history_bonus_beta_margin;
    const int depth = node.depth + (is_far_above_beta ? 1 : 0);

    if (node.position.is_noisy(node.best_move)) {
        history_->update_capture(node.position, node.best_move, bonus_at(depth));
    } else {
        node.stack_entry.killer = node.best_move;
        // The more moves were tried first, the more the move ordering had underrated the best one.
        const int rank = std::min(searched_moves.quiet.size() + searched_moves.noisy.size(), tuned::history_max_rank);
        const int bonus = bonus_at(depth) * (100 + tuned::history_rank_bonus_percent * rank) / 100;
        history_->update_quiet(node.position, node.cont_histories, node.best_move, bonus);
        // Later moves get a smaller malus, since the move ordering already ranked them lower.
        int malus = malus_at(depth);
        for (const Move move : searched_moves.quiet) {
            history_->update_quiet(node.position, node.cont_histories, move, malus);
            malus = malus * tuned::history_malus_scale_percent / 100;
        }
    }
    for (const Move move : searched_moves.noisy) history_->update_capture(node.position, move, malus_at(depth));
}

/// Gives the previous move, if it was quiet, a bonus in proportion to the change in its side's static evaluation.
void TreeSearch::update_eval_history(const Node& node) {
    const StackEntry& parent = stack_at(node.ply - 1);
    if (!parent.move_is_quiet || parent.static_eval == no_score || node.position.in_check()) return;
    const int gain = -node.stack_entry.static_eval - parent.static_eval;
    const int bonus =
        std::clamp(gain * tuned::eval_history_weight, -tuned::eval_history_max_bonus, tuned::eval_history_max_bonus);
    history_->update_butterfly(parent.position, parent.move, bonus);
}

void TreeSearch::update_history_after_tt_cutoff(const Node& node) {
    if (node.tt_entry.score < node.window.beta) return;

    // The cutoff refutes the previous move. Penalise that move if the parent tried it early.
    const StackEntry& parent = stack_at(node.ply - 1);
    if (parent.move_is_quiet && parent.move_count <= tuned::tt_cutoff_malus_max_move_count) {
        history_->update_continuation(parent.position, cont_histories_at(node.ply - 1), parent.move,
                                      malus_at(node.depth + 1));
    }
    const Move move = node.tt_entry.move;
    if (move && !node.position.is_noisy(move) && is_legal(node.position, move)) {
        history_->update_quiet(node.position, cont_histories_at(node.ply), move, bonus_at(node.depth));
    }
}

/// Updates continuation history by the outcome of the re-search after LMR.
void TreeSearch::update_history_after_re_search(const Node& node, const MoveInfo& move_info, bool failed_high) {
    if (!move_info.is_quiet) return;
    const int bonus = failed_high ? bonus_at(node.depth) : malus_at(node.depth);
    history_->update_continuation(node.position, node.cont_histories, move_info.move, bonus);
}

/// Trains correction history on the difference between the search score and the static evaluation. A node is skipped if
/// its best move is noisy (the evaluation is not meant to predict captures), or if its score is a bound that does not
/// show whether the evaluation was too high or too low.
void TreeSearch::update_correction_history(const Node& node) {
    if (node.position.in_check() || (node.best_move && node.position.is_noisy(node.best_move))) return;
    if (is_decisive(node.best_score) ||
        !is_bound_conclusive(node.bound(), node.best_score, node.stack_entry.static_eval))
        return;
    correction_history_->update(node.stack_entry.correction_keys, node.best_score - node.stack_entry.static_eval,
                                node.depth);
}

}  // namespace buddhichal::search
