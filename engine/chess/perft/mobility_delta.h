#pragma once

#include <cstdint>

#include "base/compiler.h"
#include "chess/board/threats.h"

namespace buddhichal {

/// Computes how a move of ours changes the number of moves of the opponent's pieces other than the king. It applies
/// only to moves that leave the checks and pins as they are, so that a pinned piece keeps its moves, and that avoid the
/// squares where an enemy pawn could promote.
template <Color Them>
class MobilityDelta {
public:
    BUDDHICHAL_INLINE MobilityDelta(const Board& board, const Threats& their_threats)
        : board_(board),
          unpinned_(board.pieces(Them) & ~(their_threats.diagonal_pins | their_threats.orthogonal_pins)) {
        add_pawns();
        for (const Square from : SquaresOf(board.diagonal_sliders() & unpinned_))
            add_slider(from, attack_tables.bishop[from]);
        for (const Square from : SquaresOf(board.orthogonal_sliders() & unpinned_))
            add_slider(from, attack_tables.rook[from]);
    }

    /// Sums over the squares how many more moves the opponent has if a piece of ours stands there than if the square is
    /// empty. A knight has the same number either way, and so does a slider at the last square of a ray.
    BUDDHICHAL_INLINE int of_occupying(Bitboard squares) const {
        int delta = count(squares & east_captures_) + count(squares & west_captures_) - count(squares & pushes_) -
                    count(squares & double_push_paths_);
        for (const Square square : SquaresOf(squares & slider_rays_)) delta -= blocked_slider_moves_[square];
        return delta;
    }

    /// The change when a piece that has already left `from` captures on `to`: the victim's moves are lost, and each of
    /// its defenders gains a recapture.
    BUDDHICHAL_INLINE int of_capture(Square from, Square to) const {
        const Bitboard occupied = board_.occupied() ^ bit(from);
        const Bitboard knight = knight_attacks(to);
        const Bitboard diagonal = bishop_attacks(to, occupied);
        const Bitboard orthogonal = rook_attacks(to, occupied);
        const Bitboard defenders = (pawn_attacks(~Them, bit(to)) & board_.pieces(PieceType::Pawn)) |
                                   (knight & board_.pieces(PieceType::Knight)) |
                                   (diagonal & board_.diagonal_sliders()) | (orthogonal & board_.orthogonal_sliders());

        const Bitboard pawn = board_.pieces(PieceType::Pawn) & bit(to);
        const Bitboard push = shift(pawn, forward(Them)) & ~occupied;
        const Bitboard victim_moves = push | (double_step(push) & ~occupied) | (pawn_attacks(Them, pawn) & occupied) |
                                      (contains(board_.pieces(PieceType::Knight), to) ? knight : 0) |
                                      (contains(board_.diagonal_sliders(), to) ? diagonal : 0) |
                                      (contains(board_.orthogonal_sliders(), to) ? orthogonal : 0);
        return count(defenders & unpinned_) - count(victim_moves & ~board_.pieces(Them));
    }

    /// The paths of enemy sliders and double pushes that a piece of ours stands on.
    Bitboard blocked_paths() const { return blocked_paths_; }

    /// If a piece moves along a path that it blocks, the effects of its two squares do not simply add up. Returns the
    /// correction to their sum, which is 0 unless both squares are in `blocked_paths`. `to` must be empty.
    BUDDHICHAL_POPCNT_CLONES int of_moving_along_path(Square from, Square to) const {
        const Bitboard occupied = board_.occupied();
        const Bitboard both = bit(from) | bit(to);
        int delta = double_step(pushes_ & both) & both ? -1 : 0;
        const auto add_sliders = [&](Bitboard sliders, const BySquare<Magic>& magics) {
            for (const Square slider : SquaresOf(magics[from].attacks(occupied) & sliders & unpinned_)) {
                const auto moves = [&](Bitboard changed) {
                    return count(magics[slider].attacks(occupied ^ changed) & ~board_.pieces(Them));
                };
                delta += moves(both) - moves(bit(from)) - moves(bit(to)) + moves(0);
            }
        };
        add_sliders(board_.diagonal_sliders(), attack_tables.bishop);
        add_sliders(board_.orthogonal_sliders(), attack_tables.rook);
        return delta;
    }

private:
    static Bitboard double_step(Bitboard single_steps) {
        return shift(single_steps & rank_squares(Them, 2), forward(Them));
    }

    BUDDHICHAL_INLINE void add_pawns() {
        const Bitboard pawns = board_.pieces(PieceType::Pawn) & unpinned_;
        const Bitboard empty = ~board_.occupied();
        east_captures_ = shift(pawns, forward_east(Them));
        west_captures_ = shift(pawns, forward_west(Them));
        pushes_ = shift(pawns, forward(Them));

        const Bitboard second_steps = double_step(pushes_ & ~board_.pieces(Them));
        double_push_paths_ = double_step(pushes_ & empty) | shift(second_steps & empty, forward(~Them));
        const Bitboard blocked = second_steps & (board_.pieces(~Them) | double_step(board_.pieces(~Them)));
        blocked_paths_ = blocked | shift(blocked, forward(~Them));
    }

    BUDDHICHAL_INLINE void add_slider(Square from, const Magic& magic) {
        const Bitboard occupied = board_.occupied();
        const Bitboard available = ~board_.pieces(Them);
        const Bitboard attacks = magic.attacks(occupied);
        const Bitboard inner_squares = attacks & magic.mask & available;
        slider_rays_ |= inner_squares;
        for (const Square square : SquaresOf(inner_squares)) {
            const Bitboard behind = magic.attacks(occupied ^ bit(square)) ^ attacks;
            blocked_slider_moves_[square] += static_cast<std::uint8_t>(count(behind & available));
            blocked_paths_ |= contains(occupied, square) ? between(from, square) | bit(square) | behind : 0;
        }
    }

    const Board& board_;
    Bitboard unpinned_;
    // The squares that a pawn could move to, depending on whether a piece of ours stands there.
    Bitboard east_captures_ = 0;
    Bitboard west_captures_ = 0;
    Bitboard pushes_ = 0;
    Bitboard double_push_paths_ = 0;  ///< The squares of a double push whose other square is empty.
    Bitboard slider_rays_ = 0;        ///< The squares for which `blocked_slider_moves_` may be non-zero.
    Bitboard blocked_paths_ = 0;
    BySquare<std::uint8_t> blocked_slider_moves_{};  ///< The moves that sliders lose to a piece of ours on the square.
};

}  // namespace buddhichal
