#include "nnue/motifs.h"

#include "nnue/motifs/material.h"
#include "nnue/motifs/officers.h"
#include "nnue/motifs/pawn_structure.h"
#include "nnue/motifs/tactics.h"

namespace buddhichal::nnue {
namespace {

template <Color Us>
BUDDHICHAL_INLINE void survey_side(const Board& board, const AttackMaps& maps, Motifs& found) {
    const motif::Survey<Us> side{board, maps.reach, maps.control[Us], maps.control[~Us], found};
    note_material(side);
    note_ending(side);
    note_minor_pieces(side);
    note_major_pieces(side);

    const motif::FirstTypes types(board.by_type);
    note_threats(side, types);
    const motif::Tension tension(side);
    motif::note_x_rays<PieceType::Bishop>(side, types, tension);
    motif::note_x_rays<PieceType::Rook>(side, types, tension);
    motif::note_x_rays<PieceType::Queen>(side, types, tension);
    motif::Lines checks;
    checks.add(side.their_king, board.occupied());
    note_coming_threats(side, checks);
    note_king_attack(side, checks);

    note_pawn_structure(side);
    for (const Square pawn : SquaresOf(passed_pawns(board, Us))) note_passed_pawn(side, pawn);
}

BUDDHICHAL_COUNTS_BITS void survey_both_sides(const Board& board, const AttackMaps& maps, ByColor<Motifs>& motifs) {
    survey_side<Color::White>(board, maps, motifs[Color::White]);
    survey_side<Color::Black>(board, maps, motifs[Color::Black]);
}

}  // namespace

ByColor<Motifs> find_motifs(const Board& board, const AttackMaps& maps) {
    ByColor<Motifs> motifs;
    survey_both_sides(board, maps, motifs);
    return motifs;
}

}  // namespace buddhichal::nnue
