#pragma once

#include <bit>

#include "chess/movegen/generator.h"
#include "chess/position.h"

namespace buddhichal::search::prior {

/// Where each piece can go by a legal quiet move. To castle, the king aims at its rook.
class QuietTargets {
public:
    explicit QuietTargets(const Position& position) : forward_(index_of(forward(position.side_to_move()))) {
        const Board& board = position.board();
        if (board.side_to_move == Color::White) {
            Generator<Color::White, MoveSet::Quiet, QuietTargets>(board, position.threats(), *this).run();
        } else {
            Generator<Color::Black, MoveSet::Quiet, QuietTargets>(board, position.threats(), *this).run();
        }
    }

    /// The pieces that have such a move.
    Bitboard movers() const { return movers_; }

    template <PieceType Type>
    BUDDHICHAL_INLINE Bitboard of(Square mover) const {
        if constexpr (Type != PieceType::Pawn) return targets_[mover];
        return (steps_ & std::rotl(bit(mover), forward_)) | (double_steps_ & std::rotl(bit(mover), 2 * forward_));
    }

    // The generator's sink.
    template <PieceType Type>
    BUDDHICHAL_INLINE void piece_moves(Square from, Bitboard targets) {
        targets_[from] = targets;
        movers_ |= targets ? bit(from) : 0;
    }
    BUDDHICHAL_INLINE void pawn_moves(int offset, Bitboard targets) {
        (offset == forward_ ? steps_ : double_steps_) = targets;
        movers_ |= std::rotr(targets, offset);
    }
    BUDDHICHAL_INLINE void single_move(Move castling, PieceType /*mover*/) {
        piece_moves<PieceType::King>(castling.from(), targets_[castling.from()] | bit(castling.to()));
    }

private:
    int forward_;
    Bitboard movers_ = 0;
    Bitboard steps_ = 0;
    Bitboard double_steps_ = 0;
    BySquare<Bitboard> targets_;  ///< Set only for the movers that are no pawns.
};

}  // namespace buddhichal::search::prior
