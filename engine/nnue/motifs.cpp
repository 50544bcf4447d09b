#include "nnue/motifs.h"

#include "nnue/motifs/endings.h"
#include "nnue/motifs/forcing_moves.h"
#include "nnue/motifs/king_safety.h"
#include "nnue/motifs/material.h"
#include "nnue/motifs/officers.h"
#include "nnue/motifs/pawn_structure.h"
#include "nnue/motifs/threats.h"
#include "nnue/motifs/x_rays.h"

namespace buddhichal::nnue {
namespace {

/// Returns the end of the motifs that it wrote.
BUDDHICHAL_COUNTS_BITS Input* survey_white(const Board& board, const AttackMaps& maps, Input* next_motif) {
    const motif::Survey side{board, maps.reach, maps.control[motif::us], maps.control[motif::them], next_motif};
    note_material(side);
    note_ending(side);
    note_minor_pieces(side);
    note_major_pieces(side);

    note_threats(side);
    if (!side.is_to_move) note_exchanges(side);
    note_x_rays(side);
    note_forcing_moves(side);

    note_king_attack(side);
    note_king_ring(side);
    note_shelter(side);

    note_pawn_structure(side);
    for (const Square pawn : SquaresOf(passed_pawns(board, motif::us))) note_passed_pawn(side, pawn);
    return next_motif;
}

Bitboard flipped(Bitboard squares) {
    return __builtin_bswap64(squares);
}

/// With the colours swapped. No motif reads the rights to castle or to take en passant.
Board flipped(const Board& board) {
    Board turned{.side_to_move = ~board.side_to_move};
    for (const PieceType type : piece_types) turned.by_type[type] = flipped(board.by_type[type]);
    for (const Color color : colors) turned.by_color[color] = flipped(board.by_color[~color]);
    return turned;
}

AttackMaps flipped(const AttackMaps& maps, const Board& board) {
    AttackMaps turned;
    for (const Color color : colors) {
        const Control& control = maps.control[~color];
        for (const PieceType type : piece_types) turned.control[color].by_type[type] = flipped(control.by_type[type]);
        turned.control[color].once = flipped(control.once);
        turned.control[color].twice = flipped(control.twice);
    }
    for (const Square officer :
         SquaresOf(board.occupied() ^ board.pieces(PieceType::Pawn) ^ board.pieces(PieceType::King)))
        turned.reach[relative_square(Color::Black, officer)] = flipped(maps.reach[officer]);
    return turned;
}

}  // namespace

ByColor<Motifs> find_motifs(const Board& board, const AttackMaps& maps) {
    ByColor<Motifs> motifs;
    motifs[Color::White].fill_by([&](Input* first) { return survey_white(board, maps, first); });
    motifs[Color::Black].fill_by(
        [&](Input* first) { return survey_white(flipped(board), flipped(maps, board), first); });
    return motifs;
}

}  // namespace buddhichal::nnue
