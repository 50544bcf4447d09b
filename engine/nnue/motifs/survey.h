#pragma once

#include "base/compiler.h"
#include "chess/pawns.h"
#include "nnue/motifs.h"
#include "nnue/motifs/first_types.h"

namespace buddhichal::nnue::motif {

using enum PieceType;

// A survey is always of White. Black's is made on the flipped board, so that one copy of the code serves both: two
// would overflow the processor's instruction cache.
inline constexpr Color us = Color::White;
inline constexpr Color them = Color::Black;

/// What the motifs are read from, and where they go.
struct Survey {
    const Board& board;
    const BySquare<Bitboard>& reach;
    const Control& ours;
    const Control& theirs;
    Input*& next_motif;
    FirstTypes types{board.by_type};  ///< Of the piece on each square.
    bool is_to_move = board.side_to_move == us;
    Bitboard our_pawns = board.pieces(us, Pawn);
    Bitboard their_pawns = board.pieces(them, Pawn);
    Bitboard our_officers = board.pieces(us) & ~our_pawns & ~board.pieces(King);
    Bitboard their_officers = board.pieces(them) & ~their_pawns & ~board.pieces(King);
    Square their_king = board.king(them);
    Bitboard king_ring = king_attacks(their_king);
    Bitboard king_zone = king_ring | shift(king_ring, forward(them));  ///< A rank more towards us.
    ByPieceType<Bitboard> checks = squares_attacking(their_king, us, board.occupied());
    FirstTypes cheapest_attackers{ours.by_type};

    BUDDHICHAL_INLINE void note(Input motif) const { *next_motif++ = motif; }
    BUDDHICHAL_INLINE bool reaches(PieceType type, Bitboard squares) const {
        return (ours.by_type[type] & squares) != 0;
    }
    BUDDHICHAL_INLINE bool has_queen() const { return board.pieces(us, Queen) != 0; }
    BUDDHICHAL_INLINE Bitboard connected_pawns() const { return our_pawns & (ours.by_type[Pawn] | beside(our_pawns)); }
};

}  // namespace buddhichal::nnue::motif
