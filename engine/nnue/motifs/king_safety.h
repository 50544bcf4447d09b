#pragma once

#include <algorithm>
#include <cstdint>

#include "chess/distance.h"
#include "nnue/motifs/survey.h"

namespace buddhichal::nnue::motif {

BUDDHICHAL_INLINE void note_king_attack(const Survey& side) {
    const Control& ours = side.ours;
    const Control& theirs = side.theirs;
    const Bitboard weak = ours.once & ~theirs.twice & (~theirs.once | theirs.by_type[King] | theirs.by_type[Queen]);
    const Bitboard safe = ~side.board.pieces(us) & (~theirs.once | (weak & ours.twice));
    const auto can_check = [&](PieceType type) { return side.reaches(type, side.checks[type] & safe); };

    side.note(safe_checks(can_check(Knight), can_check(Bishop), can_check(Rook), can_check(Queen)));
    side.note(weak_squares(count(weak & side.king_ring), side.has_queen()));
    side.note(flight_squares(count(side.king_ring & ~side.board.pieces(them) & ~ours.once)));
    side.note(open_lines(count(side.checks[Queen] & ~side.board.occupied())));
}

/// Where a square lies, as the king next to it sees it. From 0: behind, beside, ahead, ahead and outwards, or inwards.
BUDDHICHAL_INLINE int ring_place(const Survey& side, Square square) {
    const Square king = side.their_king;
    const int ahead = rank_of(king) - rank_of(square);
    const bool is_diagonal = ahead > 0 && file_of(square) != file_of(king);
    const bool is_inwards = is_diagonal && files_from_edge(square) >= files_from_edge(king);
    return ahead + 1 + is_diagonal + is_inwards;
}

BUDDHICHAL_INLINE void note_king_ring(const Survey& side) {
    for (const Square square : SquaresOf(side.king_ring & side.ours.once)) {
        side.note(king_ring(
            ring_place(side, square), contains(side.board.pieces(them), square) + contains(side.their_pawns, square),
            side.cheapest_attackers.at(square), contains(side.ours.twice, square), contains(side.theirs.twice, square),
            contains(side.ours.by_type[Queen], square), side.is_to_move));
    }
}

BUDDHICHAL_INLINE void note_shelter(const Survey& side) {
    const Square king = side.board.king(us);
    const Bitboard pawns_ahead = side.our_pawns >> 8 >> 8 * rank_of(king);
    // In ranks, up to 2, or 3 for a file without a pawn.
    const auto gap_on = [&](int file) {
        const Bitboard cover = pawns_ahead >> file & file_squares(0);
        return cover ? std::min(rank_of(first_square(cover)), 2) : 3;
    };
    const int middle = std::clamp(file_of(king), 1, 6);
    const int inwards = middle < 4 ? 1 : -1;
    const Bitboard front = Bitboard{0b111} << (middle - 1);
    side.note(shelter(files_from_edge(king), gap_on(middle - inwards), gap_on(middle), gap_on(middle + inwards),
                      count(front & ~files_of(side.their_pawns)), side.board.pieces(them, Queen) != 0));
}

}  // namespace buddhichal::nnue::motif
