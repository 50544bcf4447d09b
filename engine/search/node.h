#pragma once

#include "chess/position.h"
#include "search/score.h"
#include "search/transposition_table.h"

namespace buddhichal::search {

/// The scores that matter: at most `alpha` is too low to be chosen, at least `beta` too high to be allowed.
struct Window {
    Score alpha = -infinite_score;
    Score beta = infinite_score;

    /// Only asks whether the score exceeds `alpha`.
    static constexpr Window above(Score alpha) { return {alpha, alpha + 1}; }

    /// The same window for the opponent.
    constexpr Window operator-() const { return {-beta, -alpha}; }
};

/// What a node is expected to be.
enum class NodeType {
    Pv,   ///< On the principal variation, so its exact score is wanted.
    Cut,  ///< One good move will refute the move that led here.
    All   ///< No move will be good enough.
};

/// What one ply of the current line leaves for the plies around it.
struct Frame {
    Position position;
    Move move = Move::none();  ///< The move being searched from here. None for a null move.
    Move killer = Move::none();
    Score evaluation = no_score;
    Variation best_line;
};

/// The working state of one position's search.
struct Node {
    Node(Frame& own_frame, int own_ply, int remaining_depth, Window bounds, NodeType expected_type)
        : frame(own_frame),
          position(own_frame.position),
          ply(own_ply),
          depth(remaining_depth),
          window(bounds),
          type(expected_type) {}

    bool is_root() const { return ply == 0; }
    bool is_pv() const { return type == NodeType::Pv; }

    Bound bound() const {
        if (best_score >= window.beta) return Bound::Lower;
        return best_move ? Bound::Exact : Bound::Upper;
    }

    Frame& frame;
    const Position& position;
    int ply;
    int depth;
    Window window;
    NodeType type;

    TableEntry entry;
    Score raw_evaluation = no_score;  ///< Straight from the network.

    int move_count = 0;
    Score best_score = -infinite_score;
    Move best_move = Move::none();  ///< Set only by a move that raised alpha.
};

}  // namespace buddhichal::search
