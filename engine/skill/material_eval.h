#pragma once

#include "chess/position.h"

namespace buddhichal::skill {

/// Whether the side has only mating left to do: the other king is bare, and no promotion is needed.
bool hunts_bare_king(const Board& board, Color hunter);

/// Whether the side is a piece or more ahead, against nothing but king and pawns.
bool mops_up(const Board& board, Color side);

/// A person's rough count, in hundredths of a pawn for the side to move: material, passed pawns, and
/// how far a hunt for a bare king has come.
int material_eval(const Position& position);

}  // namespace buddhichal::skill
