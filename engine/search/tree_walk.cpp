#include <algorithm>

#include "chess/draws.h"
#include "search/parameters.h"
#include "search/stop_rule.h"
#include "search/tree_search.h"

namespace buddhichal::search {

TreeSearch::TreeSearch(TranspositionTable& table, const eval::Network& network)
    : table_(&table),
      evaluator_(network, deepest_ply),
      history_(std::make_unique<History>()),
      frames_(deepest_ply + 1) {}

void TreeSearch::forget() {
    std::construct_at(history_.get());
}

void TreeSearch::start_from(const Timeline& timeline, int exhaustive_plies, Watchdog watchdog) {
    frame_at(0).position = timeline.position();
    frame_at(0).killer = Move::none();
    evaluator_.start_from(timeline.position());
    earlier_keys_.assign(timeline.earlier_keys().begin(), timeline.earlier_keys().end());
    exhaustive_plies_ = exhaustive_plies;
    selective_depth_ = 0;
    watchdog_ = std::move(watchdog);
    broke_off_ = false;
    // However tight the limits, this much is searched: nearly always enough for a sound move.
    check_after(StopRule::check_interval);
}

/// Starts on a node, and returns its score if that takes no search.
std::optional<Score> TreeSearch::enter(Node& node) {
    node.frame.best_line.clear();
    if (node.is_pv()) selective_depth_ = std::max(selective_depth_, node.ply);

    if (nodes() >= next_check_ && !broke_off_) {
        const std::uint64_t allowance = watchdog_();
        broke_off_ = allowance == 0;
        check_after(allowance);
    }
    if (broke_off_ || is_draw(node.position, earlier_keys_, node.ply)) return draw_score;
    if (node.ply >= deepest_ply) return evaluator_.evaluate(node.position);

    // No mate from here can be quicker than one that is already known.
    if (mated_at(node.ply) >= node.window.beta) return mated_at(node.ply);
    if (mate_at(node.ply + 1) <= node.window.alpha) return mate_at(node.ply + 1);
    return std::nullopt;
}

/// Fetches the node's entry, and returns its score if that is deep enough to stand for a search.
std::optional<Score> TreeSearch::probe_table(Node& node) {
    TableEntry& entry = node.entry;
    entry = table_->probe(node.position.key(), node.ply);

    // The key does not tell how near the fifty-move rule is.
    const bool is_trusted = !node.is_pv() && node.position.halfmove_clock() < 90;
    if (is_trusted && entry.depth >= node.depth && settles(entry.bound, entry.score, node.window.beta)) {
        return entry.score;
    }
    if (entry.move && !is_legal(node.position, entry.move)) entry.move = Move::none();
    return std::nullopt;
}

void TreeSearch::evaluate(Node& node) {
    node.frame.evaluation = no_score;
    if (node.position.in_check()) return;

    node.raw_evaluation =
        node.entry.evaluation != no_score ? node.entry.evaluation : evaluator_.evaluate(node.position);
    const int idle_plies = std::min(node.position.halfmove_clock(), 100);
    node.frame.evaluation = node.raw_evaluation * (tuned::fifty_move_fade - idle_plies) / tuned::fifty_move_fade;
}

void TreeSearch::play(Node& node, Move move) {
    table_->prefetch(node.position.likely_key_after(move));
    nodes_.store(nodes() + 1, std::memory_order_relaxed);
    node.frame.move = move;
    earlier_keys_.push_back(node.position.key());

    Position& next = frame_at(node.ply + 1).position;
    next = node.position;
    const PieceChanges changes = next.play(move);
    evaluator_.push(changes, next);
}

void TreeSearch::take_back() {
    evaluator_.pop();
    earlier_keys_.pop_back();
}

void TreeSearch::pass(Node& node) {
    node.frame.move = Move::none();
    earlier_keys_.push_back(node.position.key());

    Position& next = frame_at(node.ply + 1).position;
    next = node.position;
    next.pass();
}

void TreeSearch::take_back_pass() {
    earlier_keys_.pop_back();
}

}  // namespace buddhichal::search
