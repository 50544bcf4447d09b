#include "search/tree/tree_search.h"

#include <algorithm>

#include "search/common/parameters.h"
#include "search/tree/move_pruning.h"
#include "search/tree/reductions.h"

namespace buddhichal::search {
namespace {

MoveInfo move_info_of(const Node& node, Move move, const History& history, const ByPieceType<Bitboard>& checking) {
    const Position& position = node.position;
    const bool is_quiet = !position.is_noisy(move);
    return {move, is_quiet, contains(checking[type_of(position.piece_on(move.from()))], move.to()),
            is_quiet ? history.quiet_score(position, node.cont_histories, move) : history.noisy_score(position, move)};
}

}  // namespace

ScoredLine TreeSearch::search_root(const MoveList& moves, Move first, int depth, Window window) {
    root_moves_ = &moves;
    root_depth_ = depth;
    Node node(stack_at(0), 0, depth, window, NodeType::Pv);
    node.stack_entry.pv.clear();
    probe_tt(node);
    if (first) node.tt_entry.move = first;
    evaluate(node);
    search_moves(node);
    return {node.best_score, node.bound(), node.stack_entry.pv};
}

/// The fail-soft negamax search of one node below the root.
Score TreeSearch::search(int ply, int depth, Window window, NodeType type) {
    // 1. At the horizon, drop into quiescence search.
    if (depth <= 0) return qsearch(ply, window, type);

    // 2. Draw detection, mate-distance pruning and upcoming repetition.
    Node node(stack_at(ply), ply, std::min(depth, max_ply), window, type);
    if (const auto score = enter_node(node)) return *score;

    // 3. Transposition table cutoff.
    if (const auto score = probe_tt(node)) {
        update_history_after_tt_cutoff(node);
        return *score;
    }
    if (node.tt_entry.move) prefetch(node, node.tt_entry.move);

    // 4. Tablebase probe.
    if (const auto score = probe_tablebases(node)) return *score;

    // 5. Static evaluation, and mate-in-one detection.
    evaluate(node);
    if (const auto score = try_mate_in_one(node)) return *score;
    update_eval_history(node);

    // 6. Hindsight extension or reduction.
    node.depth += hindsight_adjustment(node, stack_at(ply - 1));

    // 7. Reverse futility pruning, razoring, null-move pruning and ProbCut.
    if (const auto score = prune_node(node)) return *score;

    // 8. Internal iterative reduction.
    node.depth -= internal_iterative_reduction(node);

    // 9. The move loop.
    node.is_improving |= node.stack_entry.static_eval >= node.window.beta;
    search_moves(node);
    if (stopped_) return draw_score;
    if (node.is_multi_cut) return node.best_score;

    // 10. Checkmate and stalemate.
    if (node.move_count == 0) return node.position.in_check() ? mated_at(ply) : draw_score;

    // 11. Update correction history and the transposition table.
    node.best_score = blend_towards_beta(node.best_score, node.window.beta, node.depth);
    update_correction_history(node);
    store_in_tt(node);
    if (observer_) (*observer_)(node.position, {node.depth, node.best_move, node.best_score, node.bound()});
    return node.best_score;
}

/// The move loop, which the root and the singular search also use. It leaves its result in `node`.
void TreeSearch::search_moves(Node& node) {
    stack_at(node.ply + 1).killer = Move::none();
    stack_at(node.ply + 2).cutoff_count = 0;
    MovePicker picker = picker_for(node, node.tt_entry.move, node.stack_entry.killer);
    const ByPieceType<Bitboard> checking = checking_squares(node.position.board());
    SearchedMoves searched_moves;

    while (const Move move = picker.next()) {
        if (move == node.excluded_move || (node.is_root() && !root_moves_->contains(move))) continue;
        prefetch(node, move);
        ++node.move_count;

        // 1. Late-move, futility, history and SEE pruning.
        const MoveInfo move_info = move_info_of(node, move, *history_, checking);
        const Pruning pruning = prune_move(node, move_info);
        if (pruning == Pruning::SkipAllQuiet) picker.skip_quiet_moves();
        if (pruning != Pruning::None) continue;

        if (const Move next = picker.likely_next()) prefetch(node, next);

        // 2. Singular extensions and multi-cut.
        const int extension = extension_for(node, move);
        if (node.is_multi_cut || stopped_) return;

        // 3. Principal-variation search, with late-move reductions.
        const Score score = search_move(node, move_info, node.depth - 1 + extension);
        if (stopped_) return;

        // 4. Beta cutoff, or a new best move.
        if (update_best(node, move, score)) break;
        if (move != node.best_move) {
            searched_moves.add(move_info);
        } else {
            node.depth -= alpha_raise_reduction(node);
        }
        if (prunes_further_quiet_moves(node)) picker.skip_quiet_moves();
    }

    // 5. Update the killer move and the histories.
    update_histories(node, searched_moves);
}

/// Principal-variation search (PVS): every move is searched with a null window, except the first move at a PV node. At
/// a PV node, a move that beats alpha is then re-searched with the full window.
Score TreeSearch::search_move(Node& node, const MoveInfo& move_info, int depth) {
    const std::uint64_t nodes_before = nodes();
    const Score alpha = node.window.alpha;
    const bool is_first = node.move_count == 1;
    node.stack_entry.move_count = node.move_count;
    make_move(node, move_info.move);

    Score score = infinite_score;  // Sends the first move at a PV node straight to the full-window search.
    if (!is_first && node.depth >= tuned::lmr_min_depth) {
        const LmrResult lmr = search_with_lmr(node, move_info, depth);
        score = lmr.score;
        depth = lmr.depth;
    } else if (!is_first || !node.is_pv()) {
        score = -search(node.ply + 1, depth, -Window::null_window(alpha), node.child_type());
    }
    if (node.is_pv() && score > alpha) {
        // The PV of a known mate must not drop into quiescence search, which would miss its quiet moves.
        if (move_info.move == node.tt_entry.move && node.tt_entry.has_decisive_score()) depth = std::max(depth, 1);
        score = -search(node.ply + 1, depth, -node.window, NodeType::Pv);
    }

    unmake_move();
    if (node.is_root()) root_move_nodes_.emplace_back(move_info.move, nodes() - nodes_before);
    return score;
}

/// Late-move reductions (LMR): searches the move at a reduced depth, or up to a ply deeper if the reduction is
/// negative. If a reduced search beats alpha, the move is re-searched at the normal depth: plus a ply if it beat the
/// best score by a wide margin, or minus a ply if it barely did.
TreeSearch::LmrResult TreeSearch::search_with_lmr(Node& node, const MoveInfo& move_info, int depth) {
    const Score alpha = node.window.alpha;
    const int max_depth = std::max(can_extend(node) ? depth + 1 : depth, 1);
    const int reduced_depth =
        std::clamp(depth - late_move_reduction(node, move_info, stack_at(node.ply + 1)), 1, max_depth);
    node.stack_entry.reduction = depth - reduced_depth;
    Score score = -search(node.ply + 1, reduced_depth, -Window::null_window(alpha), NodeType::Cut);
    node.stack_entry.reduction = 0;
    if (score <= alpha || reduced_depth >= depth) return {score, depth};

    if (score > node.best_score + tuned::lmr_deeper_margin) ++depth;
    if (score < node.best_score + tuned::lmr_shallower_margin && !node.is_root()) --depth;
    if (depth > reduced_depth) score = -search(node.ply + 1, depth, -Window::null_window(alpha), node.child_type());
    if (score <= alpha || score >= node.window.beta) update_history_after_re_search(node, move_info, score > alpha);
    return {score, depth};
}

/// Updates the best score, the best move, the PV and alpha. Returns whether the move causes a beta cutoff.
bool TreeSearch::update_best(Node& node, Move move, Score score) {
    node.best_score = std::max(node.best_score, score);
    if (score <= node.window.alpha) return false;

    node.best_move = move;
    if (node.is_pv()) {
        PvLine& line = node.stack_entry.pv;
        line.clear();
        line.push_back(move);
        for (const Move reply : stack_at(node.ply + 1).pv) line.push_back(reply);
    }
    if (score >= node.window.beta) return true;
    node.window.alpha = score;
    return false;
}

}  // namespace buddhichal::search
