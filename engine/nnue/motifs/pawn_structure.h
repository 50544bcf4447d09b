#pragma once

#include <cstdint>

#include "chess/distance.h"
#include "nnue/motifs/survey.h"

namespace buddhichal::nnue::motif {

BUDDHICHAL_INLINE void note_pawn_structure(const Survey& side) {
    const Bitboard pawns = side.our_pawns;
    const Bitboard isolated = pawns & ~beside(files_of(pawns));
    const Bitboard doubled = pawns & ahead_of(us, pawns);
    const Bitboard backward = pawns & ~beside(pawns | ahead_of(us, pawns));
    side.note(weak_pawns(count(isolated), count(doubled), count(backward & ~files_of(side.their_pawns))));
    side.note(connected_pawns(count(side.connected_pawns())));

    constexpr Bitboard advanced = ahead_of(us, rank_squares(us, 2));
    const Bitboard opposed = ahead_of(them, side.their_pawns);
    const Bitboard denied = side.theirs.by_type[Pawn] | (side.theirs.once & ~side.ours.once);
    for (const Square pawn : SquaresOf(pawns & advanced)) {
        const Square next = pawn + forward(us);
        side.note(advanced_pawn(rank_of(pawn) - 3, files_from_edge(pawn),
                                !contains(isolated, pawn) + contains(side.connected_pawns(), pawn),
                                contains(opposed, pawn), files_between(pawn, side.their_king) / 2,
                                contains(side.board.occupied(), next) ? 2 : contains(denied, next)));
    }
}

/// What lies in front of a passed pawn.
enum class Passage : std::uint8_t { Blocked, NextSquareAttacked, HinderedLater, Free };

BUDDHICHAL_INLINE Passage passage_of(const Survey& side, Square next, Bitboard path) {
    if (contains(side.board.pieces(them), next)) return Passage::Blocked;
    if (contains(side.theirs.once, next)) return Passage::NextSquareAttacked;
    return path & (side.theirs.once | side.board.pieces(them)) ? Passage::HinderedLater : Passage::Free;
}

BUDDHICHAL_INLINE void note_passed_pawn(const Survey& side, Square pawn) {
    const Board& board = side.board;
    const Square next = pawn + forward(us);
    const Bitboard path = ahead_of(us, bit(pawn));
    const int advance = rank_of(pawn);
    side.note(passed_pawn(advance, passage_of(side, next, path), contains(side.ours.once, next),
                          contains(side.connected_pawns(), pawn)));
    side.note(escort(advance, distance(board.king(us), next)));
    side.note(pursuit(advance, distance(side.their_king, next)));

    const Bitboard behind =
        rook_attacks(pawn, board.occupied()) & file_squares(file_of(pawn)) & ~path & board.straight_sliders();
    side.note(passer_support(advance - 2, (behind != 0) + ((behind & side.their_officers) != 0),
                             count(path & side.theirs.once & ~side.ours.once), contains(side.ours.once, pawn),
                             (path & board.occupied()) != 0, count(side.their_officers)));
}

}  // namespace buddhichal::nnue::motif
