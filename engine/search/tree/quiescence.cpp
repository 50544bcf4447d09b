#include <algorithm>

#include "search/common/parameters.h"
#include "search/ordering/see.h"
#include "search/tree/tree_search.h"

namespace buddhichal::search {
namespace {

/// Move-count and futility pruning for quiescence search. Check evasions, promotions and recaptures are exempt.
bool should_search_in_qsearch(const Node& node, Move move, Move previous) {
    if (node.position.in_check() || move.is_promotion() || (previous && move.to() == previous.to())) return true;
    if (node.move_count >= tuned::qsearch_move_limit) return false;
    const bool is_futile = node.stack_entry.static_eval + tuned::qsearch_futility_margin <= node.window.alpha;
    return !is_futile || see_at_least(node.position, move, 1);
}

}  // namespace

/// Quiescence search (qsearch): searches only noisy moves and check evasions, so that no position is evaluated in the
/// middle of an exchange. `qsearch_ply` counts the plies since the main search ended.
Score TreeSearch::qsearch(int ply, Window window, NodeType type, int qsearch_ply) {
    Node node(stack_at(ply), ply, 0, window, type);
    if (const auto score = enter_node(node)) return *score;
    if (const auto score = probe_tt(node)) return *score;
    evaluate(node);
    if (const auto score = try_mate_in_one(node)) return *score;

    // Stand pat: unless it is in check, the side to move may decline every capture.
    node.best_score = node.position.in_check() ? mated_at(ply) : node.tt_adjusted_eval;
    if (node.best_score >= node.window.beta) return node.best_score;
    node.window.alpha = std::max(node.window.alpha, node.best_score);

    qsearch_moves(node, qsearch_ply);
    if (stopped_) return draw_score;

    node.best_score = blend_towards_beta(node.best_score, node.window.beta);
    store_in_tt(node);
    return node.best_score;
}

void TreeSearch::qsearch_moves(Node& node, int qsearch_ply) {
    const Move tt_move = node.tt_entry.move;
    const bool tries_tt_move = tt_move && (node.position.in_check() || node.position.is_noisy(tt_move));
    MovePicker picker = picker_for(node, tries_tt_move ? tt_move : Move::none());
    while (true) {
        // In check, all moves are searched until one avoids mate.
        if (!is_loss(node.best_score)) picker.restrict_to_good_noisy(0);
        const Move move = picker.next();
        if (!move) return;
        prefetch(node, move);
        if (!should_search_in_qsearch(node, move, stack_at(node.ply - 1).move)) continue;
        ++node.move_count;

        make_move(node, move);
        const Score score = -qsearch(node.ply + 1, -node.window, node.type, qsearch_ply + 1);
        unmake_move();
        if (stopped_ || update_best(node, move, score)) return;

        // Deep in quiescence search, each node searches only one move. Otherwise a position with very many captures
        // would cause a search explosion.
        if (qsearch_ply >= tuned::qsearch_branching_plies && !is_loss(node.best_score)) return;
    }
}

}  // namespace buddhichal::search
