#include "search/common/parameters.h"
#include "search/tree/tree_search.h"

namespace buddhichal::search {
namespace {

/// The precondition of a singular search: the move is the TT move, and the TT holds a lower bound or an exact score
/// from a search nearly as deep as this one.
bool may_be_singular(const Node& node, Move move) {
    const TtEntry& tt_entry = node.tt_entry;
    return move == tt_entry.move && !node.is_root() && node.depth >= tuned::singular_min_depth &&
           tt_entry.has_non_decisive_score() && tt_entry.bound != Bound::Upper &&
           tt_entry.depth >= node.depth - tuned::singular_tt_depth_margin;
}

/// Low-depth singular extension: at depths too low for a singular search, assume that the TT move is singular if it
/// failed high although the static evaluation is well below alpha.
bool is_low_depth_singular(const Node& node, Move move) {
    return move == node.tt_entry.move && node.type == NodeType::Cut && node.depth < tuned::singular_min_depth &&
           node.tt_entry.bound == Bound::Lower && !node.position.in_check() &&
           node.stack_entry.static_eval + tuned::low_depth_singular_margin <= node.window.alpha;
}

int singular_depth_of(const Node& node) {
    return (node.depth - 1) / tuned::singular_depth_divisor;
}

/// Single, double or triple extension. `shortfall` is how far the best of the other moves fell below singular beta.
int singular_extension(const Node& node, Move move, Score shortfall) {
    if (node.is_pv()) return shortfall > tuned::double_extension_pv_margin ? 2 : 1;
    if (shortfall <= tuned::double_extension_margin) return 1;
    return shortfall > tuned::triple_extension_margin && !node.position.is_noisy(move) ? 3 : 2;
}

}  // namespace

/// Limits the length of a line. Otherwise extensions would compound, and one iteration could take a hundred times as
/// long as the previous one.
bool TreeSearch::can_extend(const Node& node) const {
    return 100 * (node.ply + node.depth) < tuned::extension_limit_percent * root_depth_;
}

/// Returns the plies to add to the move's depth, which may be negative. A multi-cut sets `node.is_multi_cut`.
int TreeSearch::extension_for(Node& node, Move move) {
    if (!can_extend(node)) return 0;
    if (!may_be_singular(node, move)) return is_low_depth_singular(node, move) ? 1 : 0;

    const int margin_percent = tuned::singular_margin_percent +
                               (node.tt_entry.was_pv && !node.is_pv() ? tuned::singular_tt_pv_margin_percent : 0);
    const Score singular_beta = node.tt_entry.score - node.depth * margin_percent / 100;
    const Score score = singular_search(node, singular_beta);

    // Singular extension: no other move comes close to the TT move.
    if (score < singular_beta) return singular_extension(node, move, singular_beta - score);

    // Multi-cut: another move fails high too, so assume that the node does.
    if (score >= node.window.beta && !node.is_pv() && !is_decisive(score)) {
        node.best_score = score;
        node.is_multi_cut = true;
        return 0;
    }

    // Negative extension: the node is expected to fail high, and the TT move is not the only good move.
    if (node.tt_entry.score >= node.window.beta || node.type == NodeType::Cut) return -tuned::negative_extension;
    return 0;
}

/// A reduced null-window search of the same node without the TT move.
Score TreeSearch::singular_search(const Node& node, Score singular_beta) {
    Node others = node;
    others.depth = singular_depth_of(node);
    others.window = Window::null_window(singular_beta - 1);
    others.type = node.type == NodeType::Cut ? NodeType::Cut : NodeType::All;
    others.excluded_move = node.tt_entry.move;
    others.move_count = 0;
    search_moves(others);
    return others.move_count == 0 ? singular_beta - 1 : others.best_score;
}

}  // namespace buddhichal::search
