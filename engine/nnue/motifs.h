#pragma once

#include "base/fixed_list.h"
#include "chess/movegen/attack_maps.h"
#include "nnue/motifs/blocks.h"

namespace buddhichal::nnue {

inline constexpr int motif_count = motif::pawn_push.end();

static_assert(std::apply([](auto... block) { return ((block.end() - block.first) + ...); }, motif::all_blocks) ==
              motif_count);

/// No square gives more than a queen's ten. Eight pieces may check from each of 27 squares in line with the king and 8
/// a jump away, and a few motifs are about the whole side.
using Motifs = FixedList<Input, 10 * 64 + 8 * (27 + 8) + 32>;

/// The board need only have a king of each colour.
ByColor<Motifs> find_motifs(const Board& board, const AttackMaps& maps);

inline ByColor<Motifs> find_motifs(const Board& board) {
    return find_motifs(board, AttackMaps(board));
}

}  // namespace buddhichal::nnue
