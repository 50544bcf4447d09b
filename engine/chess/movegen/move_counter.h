#pragma once

#include "chess/movegen/generator.h"

namespace buddhichal {

/// A `MoveGenerator` sink that only counts the moves.
struct MoveCounter {
    int total = 0;

    template <PieceType Type>
    BUDDHICHAL_INLINE void piece_moves(Square /*from*/, Bitboard targets) {
        total += count(targets);
    }
    BUDDHICHAL_INLINE void pawn_moves(int /*offset*/, Bitboard targets) { total += count(targets); }
    BUDDHICHAL_INLINE void promotions(int /*offset*/, Bitboard targets) { total += 4 * count(targets); }
    BUDDHICHAL_INLINE void single_move(Move /*move*/, PieceType /*mover*/) { ++total; }
};

template <Color Us>
BUDDHICHAL_INLINE int count_moves(const Board& board, const Threats& threats) {
    MoveCounter counter;
    MoveGenerator<Us, MoveSet::All, MoveCounter>(board, threats, counter).run();
    return counter.total;
}

template <Color Us>
BUDDHICHAL_INLINE int count_king_moves(const Board& board, const Threats& threats) {
    MoveCounter counter;
    MoveGenerator<Us, MoveSet::All, MoveCounter>(board, threats, counter).king_moves();
    return counter.total;
}

}  // namespace buddhichal
