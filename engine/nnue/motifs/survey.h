#pragma once

#include "base/compiler.h"
#include "chess/pawns.h"
#include "nnue/motifs.h"

namespace buddhichal::nnue::motif {

using enum PieceType;

/// The board as the side sees it whose motifs are being listed.
template <Color Us>
struct Survey {
    static constexpr Color them = ~Us;

    const Board& board;
    const BySquare<Bitboard>& reach;
    const Control& ours;
    const Control& theirs;
    Motifs& found;
    Bitboard our_pawns = board.pieces(Us, Pawn);
    Bitboard their_pawns = board.pieces(them, Pawn);
    Bitboard our_officers = board.pieces(Us) & ~our_pawns & ~board.pieces(King);
    Bitboard their_officers = board.pieces(them) & ~their_pawns & ~board.pieces(King);
    Square their_king = board.king(them);
    /// The squares around their king, and a rank more towards us.
    Bitboard king_zone = king_attacks(their_king) | shift(king_attacks(their_king), forward(them));

    BUDDHICHAL_INLINE void note(Input motif) const { found.push_back(motif); }
    BUDDHICHAL_INLINE bool has_queen() const { return board.pieces(Us, Queen) != 0; }
    BUDDHICHAL_INLINE Bitboard connected_pawns() const { return our_pawns & (ours.by_type[Pawn] | beside(our_pawns)); }
    static constexpr int our_rank(Square square) { return relative_rank(Us, rank_of(square)); }
};

}  // namespace buddhichal::nnue::motif
