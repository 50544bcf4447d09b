#include <algorithm>

#include "search/tree_search.h"

namespace buddhichal::search {

/// Plays out captures and checks' answers, so that no position is judged in the middle of an exchange.
Score TreeSearch::quiesce(int ply, Window window, NodeType type) {
    Node node(frame_at(ply), ply, 0, window, type);
    if (const auto score = enter(node)) return *score;
    if (const auto score = probe_table(node)) return *score;
    evaluate(node);

    if (node.position.in_check()) {
        node.best_score = mated_at(ply);
    } else {
        node.best_score = node.frame.evaluation;
        node.window.alpha = std::max(node.window.alpha, node.best_score);
    }
    if (node.best_score < window.beta) search_noisy_moves(node);
    if (broke_off_) return draw_score;

    store(node);
    return node.best_score;
}

void TreeSearch::search_noisy_moves(Node& node) {
    MovePicker picker(node.position, *history_, node.entry.move, Move::none());
    while (true) {
        // In check, any move is worth trying until one escapes mate.
        if (!is_loss(node.best_score)) {
            picker.skip_quiet_moves();
            picker.skip_losing_captures();
        }
        const Move move = picker.next();
        if (!move) return;

        play(node, move);
        const Score score = -quiesce(node.ply + 1, -node.window, node.type);
        take_back();
        if (broke_off_ || accept_score(node, move, score)) return;
    }
}

}  // namespace buddhichal::search
