#pragma once

#include <atomic>
#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "chess/timeline.h"
#include "eval/evaluator.h"
#include "search/history.h"
#include "search/move_picker.h"
#include "search/node.h"

namespace buddhichal::search {

/// One thread's alpha-beta search to a given depth.
class TreeSearch {
public:
    /// Called now and then. Returns how many nodes may pass before the next call, or 0 to break off.
    using Watchdog = std::function<std::uint64_t()>;

    TreeSearch(TranspositionTable& table, const eval::Network& network);

    void forget();

    /// No move is pruned unseen within the first `exhaustive_plies`.
    void start_from(const Timeline& timeline, int exhaustive_plies, Watchdog watchdog);

    /// The best of `moves`, trying `first` before the others. The line is empty if none beat alpha.
    /// After breaking off, it is the best of those that were searched to the end.
    ScoredLine search_root(const MoveList& moves, Move first, int depth, Window window);

    /// A guess at the best of `moves`, for when there was no time to search any.
    ScoredLine guess(const MoveList& moves);

    void check_after(std::uint64_t more_nodes) { next_check_ = nodes() + more_nodes; }
    bool broke_off() const { return broke_off_; }
    int selective_depth() const { return selective_depth_; }

    /// Any thread may ask.
    std::uint64_t nodes() const { return nodes_.load(std::memory_order_relaxed); }
    void reset_nodes() { nodes_ = 0; }

private:
    // tree_search.cpp: the main line of the search.
    Score search(int ply, int depth, Window window, NodeType type);
    void search_moves(Node& node);
    Score search_move(Node& node, Move move);
    bool accept_score(Node& node, Move move, Score score);
    void store(const Node& node);

    // quiescence.cpp: captures beyond the horizon.
    Score quiesce(int ply, Window window, NodeType type);
    void search_noisy_moves(Node& node);

    // pruning.cpp: cutting a node short before its moves are searched.
    std::optional<Score> prune_node(Node& node);
    std::optional<Score> try_null_move(Node& node);

    // tree_walk.cpp: stepping along the current line.
    std::optional<Score> enter(Node& node);
    std::optional<Score> probe_table(Node& node);
    void evaluate(Node& node);
    void play(Node& node, Move move);
    void take_back();
    void pass(Node& node);
    void take_back_pass();

    Frame& frame_at(int ply) { return frames_[static_cast<std::size_t>(ply)]; }

    TranspositionTable* table_;
    eval::Evaluator evaluator_;
    std::unique_ptr<History> history_;
    std::vector<Frame> frames_;
    std::vector<Key> earlier_keys_;  ///< Of the game, then of the line, up to the current position.

    const MoveList* root_moves_ = nullptr;
    int exhaustive_plies_ = 0;
    int selective_depth_ = 0;

    Watchdog watchdog_;
    std::uint64_t next_check_ = 0;
    bool broke_off_ = false;
    std::atomic<std::uint64_t> nodes_ = 0;
};

}  // namespace buddhichal::search
