#pragma once

#include "chess/distance.h"
#include "nnue/motifs/survey.h"

namespace buddhichal::nnue::motif {

BUDDHICHAL_INLINE void note_threats(const Survey& side) {
    const Control& ours = side.ours;
    const Control& theirs = side.theirs;
    for (const Square victim : SquaresOf(ours.once & (side.their_pawns | side.their_officers))) {
        const int type = side.types.at(victim);
        const int attacker = side.cheapest_attackers.at(victim);
        const bool is_defended = contains(theirs.once, victim);
        side.note(threat(type, attacker, is_defended + contains(theirs.by_type[Pawn], victim),
                         contains(ours.twice & ~theirs.twice, victim)));
        side.note(
            threat_square(type, attacker, rank_of(victim), files_from_edge(victim), is_defended, side.is_to_move));
    }
    for (const Square pawn : SquaresOf(ours.once & side.their_pawns & ~theirs.by_type[Pawn])) {
        side.note(pawn_target(rank_of(pawn) - 1, contains(side.king_zone, pawn),
                              contains(theirs.once, pawn) + contains(theirs.twice, pawn), contains(ours.twice, pawn)));
    }
    const Bitboard attacked = ours.once & side.board.pieces(them);
    side.note(loose_pieces(count(side.their_officers & ~theirs.once & ~side.board.pieces(Queen)),
                           count(side.their_pawns & ~theirs.once),
                           count(attacked & theirs.once & ~theirs.twice & ~theirs.by_type[Pawn]),
                           count(attacked & ~theirs.once), side.has_queen()));
}

/// Those of both sides, with the second piece of a battery.
BUDDHICHAL_INLINE Bitboard pieces_bearing_on(const Board& board, Square square) {
    const Bitboard in_front = (board.diagonal_sliders() & bishop_attacks(square, board.occupied())) |
                              (board.straight_sliders() & rook_attacks(square, board.occupied()));
    return board.attackers_of(square, board.occupied() ^ in_front);
}

BUDDHICHAL_INLINE void note_exchanges(const Survey& side) {
    constexpr int no_defender = 6;
    const Board& board = side.board;
    const Control& theirs = side.theirs;
    const Bitboard barely_held = side.ours.once & board.pieces(them) & ~theirs.twice;
    Bitboard held_by_overloaded = 0;
    for (const Square officer : SquaresOf(side.their_officers))
        held_by_overloaded |= has_several(side.reach[officer] & barely_held) ? side.reach[officer] : 0;

    const FirstTypes defenders(theirs.by_type);
    const Bitboard victims = side.their_officers | (side.their_pawns & ~theirs.by_type[Pawn]);
    for (const Square victim : SquaresOf(side.ours.once & victims)) {
        const Bitboard involved = pieces_bearing_on(board, victim);
        side.note(exchange(side.types.at(victim), side.cheapest_attackers.at(victim),
                           contains(theirs.once, victim) ? defenders.at(victim) : no_defender,
                           count(involved & board.pieces(us)) - count(involved & board.pieces(them)) + 1,
                           contains(held_by_overloaded, victim) ? 2 : contains(theirs.twice, victim)));
    }
}

}  // namespace buddhichal::nnue::motif
