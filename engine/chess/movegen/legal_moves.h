#pragma once

#include "chess/board/position.h"
#include "chess/movegen/generator.h"

namespace buddhichal {

/// Calls `visit(move, type of the moving piece)` for each legal move of the set.
template <MoveSet Set, typename Visit>
void for_each_move(const Position& position, Visit visit) {
    if (position.side_to_move() == Color::White) {
        visit_moves<Color::White, Set>(position.board(), position.threats(), visit);
    } else {
        visit_moves<Color::Black, Set>(position.board(), position.threats(), visit);
    }
}

MoveList legal_moves(const Position& position);

/// Faster than `legal_moves(position).size()`.
int count_legal_moves(const Position& position);

/// Faster than `count_legal_moves(position) > 0`.
bool has_legal_move(const Position& position);

/// Accepts any bit pattern, so it can validate a move from the transposition table or a file.
bool is_legal(const Position& position, Move move);

}  // namespace buddhichal
