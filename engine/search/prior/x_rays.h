#pragma once

#include "chess/movegen/attack_maps.h"

namespace buddhichal::search::prior {

/// What one side's sliders would attack through the pieces of the side to move.
struct XRays {
    BUDDHICHAL_INLINE XRays(const Board& board, const AttackMaps& maps, Color viewer) {
        trace<PieceType::Bishop>(board, maps, viewer, board.diagonal_sliders());
        trace<PieceType::Rook>(board, maps, viewer, board.straight_sliders());
    }

    Bitboard behind = 0;

    // The blockers, by what they hide of the viewer's opponent's. Each set holds the next.
    Bitboard hiding_piece = 0;
    Bitboard hiding_prey = 0;  ///< A loose piece, or a queen.
    Bitboard hiding_king = 0;

private:
    template <PieceType Like>
    BUDDHICHAL_INLINE void trace(const Board& board, const AttackMaps& maps, Color viewer, Bitboard sliders) {
        const Bitboard movers = board.pieces(board.side_to_move);
        const Control& guards = maps.control[~viewer];
        const Bitboard targets =
            board.pieces(~viewer) & ~(board.pieces(PieceType::Pawn) & guards.by_type[PieceType::Pawn]);
        const Bitboard prey = board.pieces(PieceType::Queen) | board.pieces(PieceType::King) | ~guards.once;
        for (const Square slider : SquaresOf(sliders & board.pieces(viewer))) {
            const Bitboard reach = maps.reach[slider];
            const Bitboard hidden = piece_attacks(Like, slider, board.occupied() & ~(reach & movers)) & ~reach;
            behind |= hidden;
            // A pawn stays on its file.
            const Bitboard blockers = movers & ~(board.pieces(PieceType::Pawn) & file_squares(file_of(slider)));
            for (const Square victim : SquaresOf(hidden & targets)) {
                const Bitboard blocker = between(slider, victim) & blockers;
                hiding_piece |= blocker;
                hiding_prey |= contains(prey, victim) ? blocker : 0;
                hiding_king |= contains(board.pieces(PieceType::King), victim) ? blocker : 0;
            }
        }
    }
};

}  // namespace buddhichal::search::prior
