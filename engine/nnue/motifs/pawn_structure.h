#pragma once

#include <cstdint>

#include "nnue/motifs/survey.h"

namespace buddhichal::nnue::motif {

template <Color Us>
BUDDHICHAL_INLINE void note_pawn_structure(const Survey<Us>& side) {
    const Bitboard pawns = side.our_pawns;
    const Bitboard isolated = pawns & ~beside(files_of(pawns));
    const Bitboard doubled = pawns & ahead_of(Us, pawns);
    const Bitboard backward = pawns & ~beside(pawns | ahead_of(Us, pawns));
    side.note(weak_pawns(count(isolated), count(doubled), count(backward & ~files_of(side.their_pawns))));
    side.note(connected_pawns(count(side.connected_pawns())));
}

/// What lies in front of a passed pawn.
enum class Passage : std::uint8_t { Blocked, NextSquareAttacked, HinderedLater, Free };

template <Color Us>
BUDDHICHAL_INLINE Passage passage_of(const Survey<Us>& side, Square next, Bitboard path) {
    if (contains(side.board.pieces(~Us), next)) return Passage::Blocked;
    if (contains(side.theirs.once, next)) return Passage::NextSquareAttacked;
    return path & (side.theirs.once | side.board.pieces(~Us)) ? Passage::HinderedLater : Passage::Free;
}

template <Color Us>
BUDDHICHAL_INLINE void note_passed_pawn(const Survey<Us>& side, Square pawn) {
    const Board& board = side.board;
    const Square next = pawn + forward(Us);
    const Bitboard path = ahead_of(Us, bit(pawn));
    const int advance = side.our_rank(pawn);
    side.note(passed_pawn(advance, passage_of(side, next, path), contains(side.ours.once, next),
                          contains(side.connected_pawns(), pawn)));
    side.note(escort(advance, distance(board.king(Us), next)));
    side.note(pursuit(advance, distance(side.their_king, next)));

    const Bitboard behind =
        rook_attacks(pawn, board.occupied()) & file_squares(file_of(pawn)) & ~path & board.straight_sliders();
    side.note(passer_support(advance - 2, (behind != 0) + ((behind & side.their_officers) != 0),
                             count(path & side.theirs.once & ~side.ours.once), contains(side.ours.once, pawn),
                             (path & board.occupied()) != 0, count(side.their_officers)));
}

}  // namespace buddhichal::nnue::motif
