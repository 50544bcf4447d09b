#pragma once

#include "search/tree/node.h"

namespace buddhichal::search {

enum class Pruning {
    None,         ///< Search the move.
    Skip,         ///< Skip the move.
    SkipAllQuiet  ///< Skip the move, and all later quiet moves except for checks.
};

/// Whether late-move or futility pruning applies to all remaining quiet moves, so that only checks need be generated.
/// Futility pruning may raise `node.best_score`.
bool prunes_further_quiet_moves(Node& node);

/// Applies late-move, futility, history and SEE pruning to one move. Futility pruning may raise `node.best_score`.
Pruning prune_move(Node& node, const MoveInfo& move_info);

}  // namespace buddhichal::search
