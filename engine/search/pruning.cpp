#include "search/parameters.h"
#include "search/tree_search.h"

namespace buddhichal::search {
namespace {

/// So far ahead that no move of the opponent's is likely to make up for it in the depth left.
bool is_safely_ahead(const Node& node) {
    return node.depth <= tuned::reverse_futility_depth &&
           node.frame.evaluation - tuned::reverse_futility_margin * node.depth >= node.window.beta;
}

/// With only king and pawns, having to move is often a loss, so passing proves nothing.
bool risks_zugzwang(const Position& position) {
    const Board& board = position.board();
    return !has_several(board.pieces(position.side_to_move()) & ~board.pieces(PieceType::Pawn));
}

}  // namespace

std::optional<Score> TreeSearch::prune_node(Node& node) {
    if (node.is_pv() || node.position.in_check() || node.ply < exhaustive_plies_ || is_decisive(node.window.beta)) {
        return std::nullopt;
    }
    if (is_safely_ahead(node)) return node.frame.evaluation;
    return try_null_move(node);
}

/// If the opponent cannot catch up even with two moves in a row, a real move will do as well.
std::optional<Score> TreeSearch::try_null_move(Node& node) {
    const Score beta = node.window.beta;
    if (node.depth < tuned::null_move_depth || node.frame.evaluation < beta || !frame_at(node.ply - 1).move ||
        risks_zugzwang(node.position)) {
        return std::nullopt;
    }
    const int reduction = tuned::null_move_reduction + node.depth / tuned::null_move_depth_divisor;
    pass(node);
    const Score score = -search(node.ply + 1, node.depth - reduction, -node.window, NodeType::All);
    take_back_pass();

    if (score < beta) return std::nullopt;
    return is_win(score) ? beta : score;
}

}  // namespace buddhichal::search
