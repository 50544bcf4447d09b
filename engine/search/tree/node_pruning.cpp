#include <algorithm>

#include "search/common/parameters.h"
#include "search/ordering/quiet_threats.h"
#include "search/ordering/see.h"
#include "search/tree/mate_in_one.h"
#include "search/tree/tree_search.h"

namespace buddhichal::search {
namespace {

bool has_few_moves(const Position& position) {
    return count_legal_moves(position) <= tuned::zugzwang_max_moves;
}

/// How far the evaluation must be above beta for RFP. The margin is wider where the evaluation is less reliable: if it
/// is heavily corrected, or if a piece is under threat.
Score reverse_futility_margin(const Node& node, const StackEntry& parent) {
    Score margin =
        tuned::rfp_base_margin + (tuned::rfp_linear_margin + tuned::rfp_quadratic_margin * node.depth) * node.depth;
    margin += node.correction_size * tuned::rfp_correction_percent / 100;
    if (has_threatened_piece(node.position, node.stack_entry.maps)) margin += tuned::rfp_threat_margin;
    if (node.is_improving) margin -= tuned::rfp_improving_margin;
    if (parent.static_eval != no_score && node.stack_entry.static_eval > -parent.static_eval)
        margin -= tuned::rfp_opponent_worsening_margin;
    return margin;
}

/// Reverse futility pruning (RFP): the evaluation is so far above beta that the opponent is unlikely to recover within
/// the remaining depth. Like null-move pruning, it assumes that the side to move is not in zugzwang.
bool reverse_futility_prunes(const Node& node, const StackEntry& parent) {
    const Score lead = node.tt_adjusted_eval - node.window.beta;
    return node.depth <= tuned::rfp_max_depth && !node.tt_entry.was_pv && lead >= 0 &&
           lead >= reverse_futility_margin(node, parent) &&
           !(node.depth >= tuned::zugzwang_min_depth && has_few_moves(node.position));
}

/// With only king and pawns, zugzwang is common, so a null move proves nothing.
bool has_only_pawns(const Position& position) {
    const Board& board = position.board();
    return !more_than_one(board.pieces(position.side_to_move()) & ~board.pieces(PieceType::Pawn));
}

/// Zugzwang is plausible with few legal moves, or with at most one piece besides the king and pawns.
bool is_zugzwang_plausible(const Position& position) {
    const Board& board = position.board();
    return count(board.pieces(position.side_to_move()) & ~board.pieces(PieceType::Pawn)) <= 2 ||
           has_few_moves(position);
}

bool allows_null_move(const Node& node) {
    const Score beta = node.window.beta;
    return node.depth >= tuned::nmp_min_depth && node.type == NodeType::Cut && node.tt_adjusted_eval >= beta &&
           node.stack_entry.static_eval >= beta + tuned::nmp_base_margin - tuned::nmp_depth_margin * node.depth &&
           !has_only_pawns(node.position);
}

/// TT ProbCut: the TT already holds a shallower search that beat beta by a wide margin.
bool tt_probcut_prunes(const Node& node) {
    const TtEntry& tt_entry = node.tt_entry;
    return tt_entry.has_non_decisive_score() && tt_entry.bound != Bound::Upper &&
           tt_entry.depth >= node.depth - tuned::probcut_reduction &&
           tt_entry.score >= node.window.beta + tuned::tt_probcut_margin;
}

}  // namespace

/// Forward pruning of a whole node, cheapest technique first. Returns the node's score if one of them cuts off.
OptionalScore TreeSearch::prune_node(Node& node) {
    if (node.is_pv() || is_decisive(node.window.beta)) return std::nullopt;
    if (tt_probcut_prunes(node)) return node.window.beta + tuned::tt_probcut_margin;

    // The remaining techniques need a static evaluation.
    if (node.position.in_check()) return std::nullopt;
    if (reverse_futility_prunes(node, stack_at(node.ply - 1)))
        return blend_towards_beta(node.tt_adjusted_eval, node.window.beta);
    if (const auto score = try_razoring(node)) return score;
    if (const auto score = try_null_move(node)) return score;
    return try_probcut(node);
}

/// Mate-in-one detection. Without it, forward pruning or quiescence search could skip the mating move.
OptionalScore TreeSearch::try_mate_in_one(Node& node) {
    // If the TT holds a static evaluation, an earlier visit has already run this test. That visit found no mate unless
    // the entry also has a decisive score.
    const bool was_tested = node.tt_entry.static_eval != no_score && !node.tt_entry.has_decisive_score();
    if (was_tested || node.position.in_check()) return std::nullopt;
    const Move mate = find_simple_mate_in_one(node.position, node.stack_entry.both_maps());
    if (!mate) return std::nullopt;

    // The mate is stored with extra depth, since it holds at any depth and should not be replaced by a shallow result.
    node.stack_entry.pv.push_back(mate);
    tt_->store(node.tt_key(), node.ply,
               {mate, mate_at(node.ply + 1), node.raw_eval, node.depth + tuned::tt_replace_depth_margin, Bound::Exact,
                node.tt_entry.was_pv});
    return mate_at(node.ply + 1);
}

/// Razoring: at low depth and far below alpha, only a capture is likely to help, so quiescence search decides.
OptionalScore TreeSearch::try_razoring(Node& node) {
    const Score alpha = node.window.alpha;
    const bool has_quiet_tt_move = node.tt_entry.move && !node.position.is_noisy(node.tt_entry.move);
    if (has_quiet_tt_move || node.depth > tuned::razoring_max_depth ||
        node.tt_adjusted_eval + tuned::razoring_depth_margin * node.depth > alpha) {
        return std::nullopt;
    }

    const Score score = qsearch(node.ply, node.window, node.type);
    return score <= alpha || stopped_ ? OptionalScore(score) : std::nullopt;
}

/// Null-move pruning (NMP): if a reduced search fails high even after passing, a real move almost certainly would.
OptionalScore TreeSearch::try_null_move(Node& node) {
    const bool follows_null_move = !stack_at(node.ply - 1).move;
    if (follows_null_move || node.ply < nmp_min_ply_ || !allows_null_move(node)) {
        return std::nullopt;
    }

    const Score beta = node.window.beta;
    const int depth = node.depth - tuned::nmp_base_reduction - node.depth / tuned::nmp_depth_divisor -
                      std::min((node.tt_adjusted_eval - beta) / tuned::nmp_eval_divisor, tuned::nmp_max_eval_reduction);
    make_null_move(node);
    const Score score = -search(node.ply + 1, depth, -node.window, NodeType::All);
    unmake_null_move();
    if (stopped_) return draw_score;
    if (score < beta) return std::nullopt;

    // Verification search: at high depth, or if zugzwang is plausible, confirm the cutoff without null moves.
    const bool needs_verification = node.depth >= tuned::nmp_verification_min_depth ||
                                    (node.depth >= tuned::zugzwang_min_depth && is_zugzwang_plausible(node.position));
    if (needs_verification && nmp_min_ply_ == 0) {
        const int verification_depth = std::max(depth, node.depth / 2);
        nmp_min_ply_ = node.ply + verification_depth;
        stack_at(node.ply - 1).reduction = 0;  // The depth already includes the hindsight adjustment.
        const Score verified_score = search(node.ply, verification_depth, node.window, NodeType::All);
        nmp_min_ply_ = 0;
        if (verified_score < beta && !stopped_) return std::nullopt;
    }
    // A win that was found after a null move is not proven.
    return is_win(score) ? beta : score;
}

/// ProbCut: a capture that beats beta by a wide margin in a reduced search would probably beat it at full depth.
OptionalScore TreeSearch::try_probcut(Node& node) {
    const Score probcut_beta =
        node.window.beta + tuned::probcut_margin - (node.is_improving ? tuned::probcut_improving_margin : 0);
    const int depth = node.depth - tuned::probcut_reduction;
    const bool tt_predicts_failure = node.tt_entry.bound != Bound::None && node.tt_entry.score < probcut_beta;
    if (node.depth < tuned::probcut_min_depth || tt_predicts_failure || is_decisive(probcut_beta)) return std::nullopt;

    MovePicker picker = picker_for(node, node.tt_entry.move);
    picker.restrict_to_good_noisy(eval_to_material(probcut_beta - node.stack_entry.static_eval));
    while (const Move move = picker.next()) {
        if (!node.position.is_noisy(move)) continue;
        prefetch(node, move);
        const Window window = -Window::null_window(probcut_beta - 1);
        make_move(node, move);
        // Quiescence search filters the captures first, since it is much cheaper.
        Score score = -qsearch(node.ply + 1, window, node.child_type());
        if (score >= probcut_beta) score = -search(node.ply + 1, depth, window, node.child_type());
        unmake_move();

        if (stopped_) return draw_score;
        if (score >= probcut_beta) {
            tt_->store(node.tt_key(), node.ply,
                       {move, score, node.raw_eval, depth + 1, Bound::Lower, node.tt_entry.was_pv});
            return score;
        }
    }
    return std::nullopt;
}

}  // namespace buddhichal::search
