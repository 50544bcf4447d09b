#pragma once

// Bulk counting of the last two plies of a perft, which take nearly all of its time.

#include <bit>

#include "chess/movegen/move_counter.h"
#include "chess/perft/influence.h"
#include "chess/perft/mobility_delta.h"

namespace buddhichal {

/// A `MoveGenerator` sink that sums the number of replies to each move. It counts the replies to a null move once, and
/// adjusts that number for each move by `MobilityDelta`. Only for the few moves that touch the squares of `Influence`
/// does it count the king's moves, or all moves, again.
template <Color Us>
class ReplyCounter {
public:
    BUDDHICHAL_INLINE explicit ReplyCounter(const Board& board)
        : board_(board),
          influence_(find_influence<Us>(board)),
          null_move_threats_(find_threats<~Us, AttackMapMode::IfKingCanMove>(board)),
          mobility_delta_(board, null_move_threats_) {
        Board after_null_move = board;
        after_null_move.en_passant = Square::None;
        null_move_replies_ = count_moves<~Us>(after_null_move, null_move_threats_);
        null_move_king_replies_ = count_king_moves<~Us>(after_null_move, null_move_threats_);
    }

    int total() const { return total_; }

    template <PieceType Type>
    BUDDHICHAL_INLINE void piece_moves(Square from, Bitboard targets) {
        if (!targets) return;
        const auto leaving = [&](Bitboard squares) { return contains(squares, from) ? targets : 0; };
        const Bitboard adjusted = count_replies<Type>(targets, 0, leaving, [from](Square /*to*/) { return from; });
        total_ -= count(adjusted) * mobility_delta_.of_occupying(bit(from));
    }

    BUDDHICHAL_INLINE void pawn_moves(int offset, Bitboard targets) {
        if (!targets) return;
        const bool is_double_push = offset == 2 * index_of(forward(Us));
        const Bitboard allow_en_passant =
            is_double_push ? shift(pawn_attacks(~Us, board_.pieces(~Us, PieceType::Pawn)), forward(Us)) : 0;
        const Bitboard adjusted = count_replies<PieceType::Pawn>(
            targets, allow_en_passant, [&](Bitboard squares) { return std::rotl(squares, offset); },
            [offset](Square to) { return static_cast<Square>(index_of(to) - offset); });
        total_ -= mobility_delta_.of_occupying(std::rotr(adjusted, offset));
    }

    BUDDHICHAL_INLINE void promotions(int offset, Bitboard targets) {
        auto visit = [this](Move move, PieceType mover) { single_move(move, mover); };
        MoveVisitor<decltype(visit)>{visit}.promotions(offset, targets);
    }

    BUDDHICHAL_INLINE void single_move(Move move, PieceType mover) {
        Board next = board_;
        next.play<Us>(move, mover);
        total_ += count_from_scratch(next);
    }

private:
    /// Adds the replies to the moves that end on `targets`. `leaving(squares)` gives the targets of the moves that
    /// start on `squares`. Returns the targets whose replies were adjusted and not recounted: for those moves, the
    /// caller must still account for the vacated square.
    template <PieceType Type, typename Leaving, typename Origin>
    BUDDHICHAL_INLINE Bitboard count_replies(Bitboard targets, Bitboard always_recounted, Leaving leaving,
                                             Origin origin_of) {
        const auto touching = [&](Bitboard squares) { return squares | leaving(squares); };
        const Bitboard theirs = board_.pieces(~Us);
        const Bitboard paths = mobility_delta_.blocked_paths();
        const Bitboard recounted = targets & (always_recounted | touching(influence_.needs_recount[Type]));
        for (const Square to : SquaresOf(recounted)) single_move(Move::normal(origin_of(to), to), Type);

        const Bitboard adjusted = targets & ~recounted;
        int replies = null_move_replies_ * count(adjusted) + mobility_delta_.of_occupying(adjusted & ~theirs);
        for (const Square to : SquaresOf(adjusted & theirs)) replies += mobility_delta_.of_capture(origin_of(to), to);
        for (const Square to : SquaresOf(Type == PieceType::Knight ? 0 : adjusted & leaving(paths) & paths & ~theirs))
            replies += mobility_delta_.of_moving_along_path(origin_of(to), to);
        for (const Square to : SquaresOf(adjusted & touching(influence_.affects_king[Type]))) {
            Board next = board_;
            next.play<Us>(Move::normal(origin_of(to), to), Type);
            replies += count_king_replies(next) - null_move_king_replies_;
        }
        total_ += replies;
        return adjusted;
    }

    /// `next` must have the same checks and pins as after a null move.
    BUDDHICHAL_POPCNT_CLONES int count_king_replies(const Board& next) const {
        Threats threats = null_move_threats_;
        threats.attacked = detail::attacked_squares<Us, AttackMapMode::Always>(next, next.king(~Us));
        return count_king_moves<~Us>(next, threats);
    }

    BUDDHICHAL_POPCNT_CLONES static int count_from_scratch(const Board& board) {
        return count_moves<~Us>(board, find_threats<~Us, AttackMapMode::IfKingCanMove>(board));
    }

    const Board& board_;
    Influence influence_;
    Threats null_move_threats_;
    MobilityDelta<~Us> mobility_delta_;
    int null_move_replies_ = 0;
    int null_move_king_replies_ = 0;
    int total_ = 0;
};

template <Color Us>
BUDDHICHAL_POPCNT_CLONES int count_two_plies(const Board& board) {
    const Threats threats = find_threats<Us, AttackMapMode::IfKingCanMove>(board);
    ReplyCounter<Us> counter(board);
    MoveGenerator<Us, MoveSet::All, ReplyCounter<Us>>(board, threats, counter).run();
    return counter.total();
}

}  // namespace buddhichal
