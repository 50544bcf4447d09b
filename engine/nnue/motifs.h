#pragma once

#include "base/fixed_list.h"
#include "chess/movegen/attack_maps.h"
#include "nnue/motifs/blocks.h"

namespace buddhichal::nnue {

inline constexpr int motif_count = motif::pawn_span.end();

/// No square gives more than a queen's ten, and a few are about the whole side.
using Motifs = FixedList<Input, 10 * 64 + 16>;

/// The board need only have a king of each colour.
ByColor<Motifs> find_motifs(const Board& board, const AttackMaps& maps);

inline ByColor<Motifs> find_motifs(const Board& board) {
    return find_motifs(board, AttackMaps(board));
}

}  // namespace buddhichal::nnue
