#pragma once

#include "base/compiler.h"
#include "chess/board/board.h"

namespace buddhichal {

/// The squares on which a move of ours can change the opponent's replies in ways that `MobilityDelta` does not cover.
/// Each array is indexed by the type of the moving piece, and applies to a move that starts or ends on its squares. The
/// sets are conservative: they may contain extra squares, but never miss one.
struct Influence {
    ByPieceType<Bitboard> needs_recount{};  ///< The checks, the pins or the opponent's promotions may change.
    ByPieceType<Bitboard> affects_king{};   ///< The squares that the enemy king can move to may change.
};

namespace detail {

/// The squares that the king could step to, or would cross in castling.
template <Color Side>
BUDDHICHAL_INLINE Bitboard king_move_squares(const Board& board, Square king) {
    const Bitboard own = board.pieces(Side);
    Bitboard king_targets = king_attacks(king) & ~own;
    for (const Square rook : SquaresOf(board.castling_rooks & own)) {
        const Square target = Move::castling(king, rook).castling_king_to();
        if (!(between(king, rook) & own)) king_targets |= between(king, target) | bit(target);
    }
    return king_targets & ~bit(king);
}

/// The squares between each slider and the target, for those sliders that have at most `max_blockers` pieces in the
/// way.
BUDDHICHAL_INLINE Bitboard slider_rays_to(Square target, Bitboard sliders, Bitboard occupied, int max_blockers) {
    Bitboard rays = 0;
    for (const Square slider : SquaresOf(sliders)) {
        const Bitboard ray = between(target, slider);
        rays |= count(ray & occupied) <= max_blockers ? ray : 0;
    }
    return rays;
}

/// Our sliders that would attack the square on an empty board.
template <Color Us>
BUDDHICHAL_INLINE Bitboard aligned_sliders(const Board& board, Square square) {
    return board.pieces(Us) & ((bishop_pseudo_attacks(square) & board.diagonal_sliders()) |
                               (rook_pseudo_attacks(square) & board.orthogonal_sliders()));
}

/// The squares that matter to each piece type, given the squares from which a piece of each kind attacks some target.
struct AttackOrigins {
    Bitboard pawn = 0;
    Bitboard knight = 0;
    Bitboard diagonal = 0;
    Bitboard orthogonal = 0;
    Bitboard king = 0;

    /// `shared` holds the squares that matter whatever the piece.
    BUDDHICHAL_INLINE ByPieceType<Bitboard> by_type(Bitboard shared) const {
        return {shared | pawn, shared | knight, shared | diagonal, shared | orthogonal, shared | diagonal | orthogonal,
                shared | king};
    }
};

template <Color Us>
BUDDHICHAL_INLINE ByPieceType<Bitboard> squares_needing_recount(const Board& board) {
    const Square king = board.king(~Us);
    const Bitboard theirs = board.pieces(~Us);
    const Bitboard occupied = board.occupied();
    // The rays from the king x-ray one enemy piece, which a slider would pin.
    const AttackOrigins origins{.pawn = pawn_attacks(~Us, bit(king)),
                                .knight = knight_attacks(king),
                                .diagonal = bishop_attacks(king, occupied & ~(bishop_attacks(king, occupied) & theirs)),
                                .orthogonal = rook_attacks(king, occupied & ~(rook_attacks(king, occupied) & theirs))};
    const Bitboard promoting = board.pieces(~Us, PieceType::Pawn) & rank_squares(Us, 1);
    return origins.by_type(slider_rays_to(king, aligned_sliders<Us>(board, king), occupied, 2) | promoting |
                           shift(promoting, forward(~Us)) | pawn_attacks(~Us, promoting));
}

template <Color Us>
BUDDHICHAL_INLINE ByPieceType<Bitboard> squares_affecting_king(const Board& board) {
    const Square king = board.king(~Us);
    const Bitboard theirs = board.pieces(~Us);
    const Bitboard occupied = board.occupied() ^ bit(king);
    const Bitboard king_targets = king_move_squares<~Us>(board, king);

    // Any piece can block or unblock a ray, or free a square for the king by a capture.
    Bitboard any_piece = (king_attacks(king) & theirs) | (board.castling_rooks & theirs ? back_rank(~Us) : 0);
    AttackOrigins origins{.pawn = pawn_attacks(~Us, king_targets)};
    for (const Square square : SquaresOf(king_targets)) {
        origins.diagonal |= bishop_attacks(square, occupied);
        origins.orthogonal |= rook_attacks(square, occupied);
        origins.knight |= knight_attacks(square);
        origins.king |= king_attacks(square);
        any_piece |= slider_rays_to(square, aligned_sliders<Us>(board, square), occupied, 1);
    }
    return origins.by_type(any_piece);
}

}  // namespace detail

/// The result does not apply to castling, promotions, en passant captures, or double pushes that allow en passant.
template <Color Us>
BUDDHICHAL_INLINE Influence find_influence(const Board& board) {
    return {detail::squares_needing_recount<Us>(board), detail::squares_affecting_king<Us>(board)};
}

}  // namespace buddhichal
