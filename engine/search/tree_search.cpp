#include "search/tree_search.h"

#include <algorithm>
#include <cmath>

#include "search/parameters.h"

namespace buddhichal::search {
namespace {

/// A quiet move so far below alpha is unlikely to reach it in the depth left.
bool are_quiet_moves_futile(const Node& node) {
    return !node.position.in_check() && node.depth <= tuned::futility_depth &&
           node.frame.evaluation + tuned::futility_base + tuned::futility_margin * node.depth <= node.window.alpha;
}

int late_move_reduction(const Node& node, Move move) {
    if (node.depth < tuned::reduction_depth || node.move_count <= 2 || node.position.is_noisy(move)) return 0;
    const double lateness = std::log(node.depth) * std::log(node.move_count);
    const int reduction = (tuned::reduction_base + static_cast<int>(tuned::reduction_slope * lateness)) / 1024;
    return std::clamp(reduction - (node.is_pv() ? 1 : 0), 0, node.depth - 2);
}

}  // namespace

ScoredLine TreeSearch::search_root(const MoveList& moves, Move first, int depth, Window window) {
    root_moves_ = &moves;
    Node node(frame_at(0), 0, depth, window, NodeType::Pv);
    node.frame.best_line.clear();
    probe_table(node);
    if (first) node.entry.move = first;
    evaluate(node);
    search_moves(node);
    return {node.best_score, node.bound(), node.frame.best_line};
}

ScoredLine TreeSearch::guess(const MoveList& moves) {
    const Position& root = frame_at(0).position;
    MovePicker picker(root, *history_, Move::none(), Move::none());
    Move move = picker.next();
    while (!moves.contains(move)) move = picker.next();

    ScoredLine line{evaluator_.evaluate(root), Bound::Exact, {}};
    line.moves.push_back(move);
    return line;
}

Score TreeSearch::search(int ply, int depth, Window window, NodeType type) {
    if (depth <= 0) return quiesce(ply, window, type);

    Node node(frame_at(ply), ply, depth, window, type);
    if (const auto score = enter(node)) return *score;
    if (const auto score = probe_table(node)) return *score;
    evaluate(node);
    if (const auto score = prune_node(node)) return *score;

    search_moves(node);
    if (broke_off_) return draw_score;
    if (node.move_count == 0) return node.position.in_check() ? mated_at(ply) : draw_score;

    store(node);
    return node.best_score;
}

void TreeSearch::search_moves(Node& node) {
    frame_at(node.ply + 1).killer = Move::none();
    MovePicker picker(node.position, *history_, node.entry.move, node.frame.killer);
    FixedList<Move, 32> failed_quiet_moves;

    while (const Move move = picker.next()) {
        if (node.is_root() && !root_moves_->contains(move)) continue;
        ++node.move_count;
        const Score score = search_move(node, move);
        if (broke_off_) return;

        const bool is_quiet = !node.position.is_noisy(move);
        if (accept_score(node, move, score)) {
            if (!is_quiet) return;
            const int bonus = std::min(tuned::history_bonus_slope * node.depth, tuned::history_bonus_limit);
            node.frame.killer = move;
            history_->reward_quiet(node.position, move, bonus);
            for (const Move failed : failed_quiet_moves) history_->reward_quiet(node.position, failed, -bonus);
            return;
        }
        if (is_quiet && !failed_quiet_moves.full()) failed_quiet_moves.push_back(move);

        const bool may_prune = !node.is_root() && node.ply >= exhaustive_plies_ && !is_loss(node.best_score);
        if (may_prune && are_quiet_moves_futile(node)) picker.skip_quiet_moves();
    }
}

/// Principal-variation search: a later move first has to show, in a narrow and reduced search,
/// that it beats the best so far.
Score TreeSearch::search_move(Node& node, Move move) {
    play(node, move);
    const int ply = node.ply + 1;
    const int depth = frame_at(ply).position.in_check() ? node.depth : node.depth - 1;
    const Score alpha = node.window.alpha;

    Score score = infinite_score;
    if (const int reduction = late_move_reduction(node, move)) {
        score = -search(ply, depth - reduction, -Window::above(alpha), NodeType::Cut);
    }
    if (score > alpha && (!node.is_pv() || node.move_count > 1)) {
        score = -search(ply, depth, -Window::above(alpha), node.type == NodeType::Cut ? NodeType::All : NodeType::Cut);
    }
    if (score > alpha && node.is_pv()) score = -search(ply, depth, -node.window, NodeType::Pv);

    take_back();
    return score;
}

/// Returns whether the move refutes the one that led to the node.
bool TreeSearch::accept_score(Node& node, Move move, Score score) {
    node.best_score = std::max(node.best_score, score);
    if (score <= node.window.alpha) return false;

    node.best_move = move;
    if (node.is_pv()) {
        Variation& line = node.frame.best_line;
        line.clear();
        line.push_back(move);
        for (const Move reply : frame_at(node.ply + 1).best_line) line.push_back(reply);
    }
    if (score >= node.window.beta) return true;
    node.window.alpha = score;
    return false;
}

void TreeSearch::store(const Node& node) {
    table_->store(node.position.key(), node.ply,
                  {node.best_move, node.best_score, node.raw_evaluation, node.depth, node.bound(),
                   node.is_pv() || node.entry.was_pv});
}

}  // namespace buddhichal::search
