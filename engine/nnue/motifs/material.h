#pragma once

#include "nnue/motifs/survey.h"

namespace buddhichal::nnue::motif {

BUDDHICHAL_INLINE void note_material(const Survey& side) {
    const auto count_of = [&](PieceType type) { return count(side.board.pieces(us, type)); };
    side.note(pawn_count(count_of(Pawn)));
    side.note(officer_counts(count_of(Knight), count_of(Bishop), count_of(Rook), count_of(Queen)));

    const auto lead_in = [&](PieceType type) { return count_of(type) - count(side.board.pieces(them, type)); };
    side.note(imbalance(lead_in(Pawn) + 1, lead_in(Knight) + lead_in(Bishop) + 1,
                        lead_in(Rook) + 2 * lead_in(Queen) + 1, count(side.our_officers) / 2, count_of(Pawn) / 2));
}

}  // namespace buddhichal::nnue::motif
