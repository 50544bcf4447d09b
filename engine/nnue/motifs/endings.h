#pragma once

#include <cstdint>

#include "nnue/motifs/survey.h"

namespace buddhichal::nnue::motif {

/// At most two officers.
enum class Force : std::uint8_t { Nothing, OneKnight, OneBishop, TwoMinors, OneRook, RookAndAnother, WithQueen };

BUDDHICHAL_INLINE Force force_of(const Board& board, Bitboard officers) {
    if (officers & board.pieces(Queen)) return Force::WithQueen;
    if (officers & board.pieces(Rook)) return has_several(officers) ? Force::RookAndAnother : Force::OneRook;
    if (has_several(officers)) return Force::TwoMinors;
    if (officers & board.pieces(Bishop)) return Force::OneBishop;
    return officers ? Force::OneKnight : Force::Nothing;
}

BUDDHICHAL_INLINE void note_ending(const Survey& side) {
    const Board& board = side.board;
    const int opponents = count(side.their_officers);
    if (opponents > 2) return;

    const int lead = count(side.our_pawns) - count(side.their_pawns);
    if (count(side.our_officers) <= 2) {
        const Bitboard bishops = board.pieces(Bishop);
        const bool are_opposite =
            count(bishops) == 2 && count(bishops & side.our_officers) == 1 && count(bishops & light_squares) == 1;
        side.note(ending(force_of(board, side.our_officers), force_of(board, side.their_officers),
                         count(side.our_pawns), lead + 2, are_opposite));
    }
    if (board.pieces(them, Queen)) return;

    const Square king = board.king(us);
    const Bitboard wide = king_attacks(king) | beside(king_attacks(king));
    const Bitboard near = wide | shift(wide, Direction::North) | shift(wide, Direction::South);
    const Bitboard ahead = king_attacks(king) & ahead_of(us, rank_squares(rank_of(king)));
    side.note(king_activity(opponents, count(near & side.their_pawns & ~side.theirs.by_type[Pawn]),
                            count(ahead & ~side.theirs.once & ~board.pieces(us)), count(near & side.our_pawns)));
    const Bitboard files = files_of(side.our_pawns) & rank_squares(0);
    side.note(pawn_span(opponents, files ? file_of(last_square(files)) - file_of(first_square(files)) : 0, lead + 2));
}

}  // namespace buddhichal::nnue::motif
