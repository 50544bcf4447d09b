#pragma once

// The Fathom library in our own types. In a build without it, no table is ever found.

#include <optional>
#include <string>
#include <vector>

#include "chess/position.h"

namespace buddhichal::search::fathom {

/// For the side to move. The fifty-move rule makes a draw of the two that are marked so.
enum class Outcome { Loss, SavedLoss, Draw, SpoiltWin, Win };

struct RatedMove {
    Move move;
    Outcome outcome;
    int distance;  ///< Plies to the next capture, pawn's move or mate.
};

bool is_built_in();

/// Returns the most pieces that a table has.
Result<int> load(const std::string& folders);

std::optional<Outcome> outcome_of(const Position& position);

/// Empty if a table is missing. One thread at a time may call it.
std::vector<RatedMove> rate_moves(const Position& position);

}  // namespace buddhichal::search::fathom
