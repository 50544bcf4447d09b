#pragma once

#include "search/tree/node.h"

namespace buddhichal::search {

/// An estimate of the LMR reduction in plies, for move pruning, which decides before the move is played.
int expected_reduction(const Node& node, const MoveInfo& move_info);

/// Late-move reductions (LMR): the base reduction, adjusted for the node and for the position after the move. In plies.
int late_move_reduction(const Node& node, const MoveInfo& move_info, const StackEntry& child);

/// Internal iterative reduction (IIR): without a TT move the move ordering is poor, so the node is searched a ply less
/// deeply. That cheaper search supplies a TT move for the next visit.
int internal_iterative_reduction(const Node& node);

/// Once a move has raised alpha, a later one rarely does, so the remaining moves are searched a ply less deeply.
int alpha_raise_reduction(const Node& node);

/// Hindsight extension and reduction: revises the LMR of the move that led here, now that the static evaluation after
/// the move is known. Returns +1 ply if a move that was reduced by several plies raised the evaluation for the side
/// that played it, -1 if a reduced move lowered that evaluation by more than a margin, and otherwise 0.
int hindsight_adjustment(const Node& node, const StackEntry& parent);

}  // namespace buddhichal::search
