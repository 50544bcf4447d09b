#pragma once

#include <atomic>
#include <utility>
#include <vector>

#include "chess/draws/position_history.h"
#include "eval/evaluate.h"
#include "search/common/polling.h"
#include "search/common/request.h"
#include "search/ordering/history.h"
#include "search/ordering/move_picker.h"
#include "search/tree/node.h"

namespace buddhichal::search {

/// One thread's alpha-beta search to a given depth. Start reading at `search`, in tree_search.cpp.
class TreeSearch {
public:
    TreeSearch(TranspositionTable& tt, const nnue::Network& network);

    /// Clears the histories.
    void clear();

    /// Call once before the iterations of a search.
    void set_root(const Request& request, PollCallback on_poll);

    /// Returns the best of `moves`, searching `first` before the others. The line is empty if no move beat alpha. If
    /// the search is stopped, it returns the best of the moves that were searched completely.
    ScoredLine search_root(const MoveList& moves, Move first, int depth, Window window);

    /// A result for a search that stopped before any root move was completed: the first of `moves` in the move order,
    /// scored with the static evaluation of the root.
    ScoredLine fallback_line(const MoveList& moves);

    /// Sets the number of further nodes after which the `PollCallback` is next called.
    void schedule_poll(std::uint64_t more_nodes) { next_poll_ = nodes() + more_nodes; }
    bool stopped() const { return stopped_; }
    int selective_depth() const { return selective_depth_; }

    /// The fraction of this search's nodes that were spent on this root move.
    double node_fraction(Move move) const;

    /// Any thread may read these two counts.
    std::uint64_t nodes() const { return nodes_.load(std::memory_order_relaxed); }
    std::uint64_t tablebase_hits() const { return tablebase_hits_.load(std::memory_order_relaxed); }
    void reset_counts() { nodes_ = tablebase_hits_ = 0; }

private:
    struct LmrResult {
        Score score;
        int depth;  ///< The depth for any further re-search.
    };

    // tree_search.cpp: the steps of the search, PVS and LMR.
    Score search(int ply, int depth, Window window, NodeType type);
    void search_moves(Node& node);
    Score search_move(Node& node, const MoveInfo& move_info, int depth);
    LmrResult search_with_lmr(Node& node, const MoveInfo& move_info, int depth);
    bool update_best(Node& node, Move move, Score score);

    // quiescence.cpp: quiescence search.
    Score qsearch(int ply, Window window, NodeType type, int qsearch_ply = 0);
    void qsearch_moves(Node& node, int qsearch_ply);

    // node_pruning.cpp: cutoffs before the move loop.
    OptionalScore prune_node(Node& node);
    OptionalScore try_mate_in_one(Node& node);
    OptionalScore try_razoring(Node& node);
    OptionalScore try_null_move(Node& node);
    OptionalScore try_probcut(Node& node);

    // extensions.cpp: singular extensions.
    bool can_extend(const Node& node) const;
    int extension_for(Node& node, Move move);
    Score singular_search(const Node& node, Score singular_beta);

    // history_updates.cpp: updates of the move-ordering and correction histories.
    void update_histories(const Node& node, const SearchedMoves& searched_moves);
    void update_eval_history(const Node& node);
    void update_history_after_tt_cutoff(const Node& node);
    void update_history_after_re_search(const Node& node, const MoveInfo& move_info, bool failed_high);
    void update_best_move_history(const Node& node, const SearchedMoves& searched_moves);
    void update_history_after_fail_low(const Node& node);
    void update_correction_history(const Node& node);

    // node_lookups.cpp: what is known about a node without a search, from the rules, TT, tablebases and NNUE.
    OptionalScore enter_node(Node& node);
    bool has_upcoming_repetition(const Node& node);
    OptionalScore probe_tt(Node& node);
    OptionalScore probe_tablebases(const Node& node);
    void store_in_tt(const Node& node);
    void evaluate(Node& node);

    // make_move.cpp: making and unmaking moves on the search stack.
    void update_correction_keys(StackEntry& entry);
    void prefetch(const Node& node, Move move) const;
    void make_move(Node& node, Move move);
    void unmake_move();
    void make_null_move(Node& node);
    void unmake_null_move();

    /// The stack has blank entries before the root's, so that looking back a few plies needs no bounds check.
    static constexpr int stack_offset = 5;
    StackEntry& stack_at(int ply) { return stack_.begin()[stack_offset + ply]; }

    ContinuationHistories cont_histories_at(int ply) {
        return {stack_at(ply - 1).continuations, stack_at(ply - 2).continuations, stack_at(ply - 4).continuations};
    }

    MovePicker picker_for(Node& node, Move tt_move, Move killer = Move::none()) {
        node.cont_histories = cont_histories_at(node.ply);
        return {node.position, node.stack_entry.maps, *history_, node.cont_histories, tt_move, killer};
    }

    TranspositionTable* tt_;
    const syzygy::Tablebases* tablebases_ = nullptr;
    const NodeObserver* observer_ = nullptr;
    nnue::AccumulatorStack accumulators_;
    LargePageMemory history_memory_;
    History* history_ = nullptr;
    CorrectionHistory* correction_history_ = nullptr;
    std::vector<StackEntry> stack_;
    std::vector<Key> earlier_keys_;  ///< The keys of the game and of the current line, without the current position.

    const MoveList* root_moves_ = nullptr;
    std::vector<std::pair<Move, std::uint64_t>> root_move_nodes_;  ///< The nodes of each search of a root move.
    int root_depth_ = 0;
    int nmp_min_ply_ = 0;  ///< During a verification search, null moves are disabled before this ply. Otherwise 0.
    int selective_depth_ = 0;

    PollCallback on_poll_;
    std::uint64_t next_poll_ = 0;
    bool stopped_ = false;
    std::atomic<std::uint64_t> nodes_ = 0;
    std::atomic<std::uint64_t> tablebase_hits_ = 0;
};

}  // namespace buddhichal::search
