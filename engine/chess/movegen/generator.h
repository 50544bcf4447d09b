#pragma once

#include "base/compiler.h"
#include "chess/board/board.h"
#include "chess/board/threats.h"

namespace buddhichal {

enum class MoveSet {
    All,
    Noisy,  ///< Captures and promotions.
    Quiet
};

/// The legal move generator. It passes whole bitboards of destinations to its sink, so a sink that only counts never
/// enumerates moves. `MoveVisitor` shows the interface that a sink must implement.
template <Color Us, MoveSet Set, typename Sink>
class MoveGenerator {
public:
    BUDDHICHAL_INLINE MoveGenerator(const Board& board, const Threats& threats, Sink& sink)
        : board_(board), threats_(threats), sink_(sink), occupied_(board.occupied()), king_(board.king(Us)) {}

    BUDDHICHAL_INLINE void run() {
        king_moves();
        Bitboard check_mask = all_squares;
        if (threats_.checkers) [[unlikely]] {
            if (more_than_one(threats_.checkers)) return;
            check_mask = threats_.checkers | between(king_, lsb(threats_.checkers));
        }
        const Bitboard targets = set_targets() & check_mask;
        pawn_moves(check_mask);
        unpinned_moves<PieceType::Knight>(targets);
        unpinned_moves<PieceType::Bishop>(targets);
        unpinned_moves<PieceType::Rook>(targets);
        unpinned_moves<PieceType::Queen>(targets);
        if (pin_rays()) [[unlikely]] {
            pinned_moves<PieceType::Bishop, PieceType::Bishop>(threats_.diagonal_pins, targets);
            pinned_moves<PieceType::Queen, PieceType::Bishop>(threats_.diagonal_pins, targets);
            pinned_moves<PieceType::Rook, PieceType::Rook>(threats_.orthogonal_pins, targets);
            pinned_moves<PieceType::Queen, PieceType::Rook>(threats_.orthogonal_pins, targets);
        }
    }

    /// The part of `run` that generates the king's moves, including castling.
    BUDDHICHAL_INLINE void king_moves() {
        sink_.template piece_moves<PieceType::King>(king_, king_attacks(king_) & set_targets() & ~threats_.attacked);
        if (quiet && !threats_.checkers) castling_moves();
    }

private:
    static constexpr bool noisy = Set != MoveSet::Quiet;
    static constexpr bool quiet = Set != MoveSet::Noisy;

    Bitboard set_targets() const { return (noisy ? board_.pieces(~Us) : 0) | (quiet ? ~occupied_ : 0); }
    Bitboard pin_rays() const { return threats_.diagonal_pins | threats_.orthogonal_pins; }

    template <PieceType Type>
    BUDDHICHAL_INLINE void unpinned_moves(Bitboard targets) {
        for (const Square from : SquaresOf(board_.pieces(Us, Type) & ~pin_rays())) {
            sink_.template piece_moves<Type>(from, piece_attacks(Type, from, occupied_) & targets);
        }
    }

    /// Generates the moves of pinned sliders. Diagonal pin rays meet only at the king, as do orthogonal ones, so
    /// masking with all `rays` of one kind keeps each piece on its own ray.
    template <PieceType Type, PieceType MovingLike>
    BUDDHICHAL_INLINE void pinned_moves(Bitboard rays, Bitboard targets) {
        for (const Square from : SquaresOf(board_.pieces(Us, Type) & rays)) {
            sink_.template piece_moves<Type>(from, piece_attacks(MovingLike, from, occupied_) & rays & targets);
        }
    }

    /// Shifts our pawns by `step`. A pinned pawn moves only if it stays on `allowed_pin_rays`.
    BUDDHICHAL_INLINE Bitboard step_pawns(Direction step, Bitboard allowed_pin_rays) const {
        const Bitboard pawns = board_.pieces(Us, PieceType::Pawn);
        if (!pin_rays()) [[likely]] {
            return shift(pawns, step);
        }
        return shift(pawns & ~pin_rays(), step) | (shift(pawns & allowed_pin_rays, step) & allowed_pin_rays);
    }

    BUDDHICHAL_INLINE void pawn_moves(Bitboard check_mask) {
        constexpr Direction ahead = forward(Us);
        constexpr Direction east = forward_east(Us);
        constexpr Direction west = forward_west(Us);
        constexpr Bitboard last_rank = back_rank(~Us);

        const Bitboard single_steps = step_pawns(ahead, threats_.orthogonal_pins) & ~occupied_;
        const Bitboard pushes = single_steps & check_mask;
        if constexpr (quiet) {
            const Bitboard double_pushes = shift(single_steps & rank_squares(Us, 2), ahead) & ~occupied_ & check_mask;
            sink_.pawn_moves(index_of(ahead), pushes & ~last_rank);
            sink_.pawn_moves(2 * index_of(ahead), double_pushes);
        }
        if constexpr (noisy) {
            const Bitboard victims = board_.pieces(~Us) & check_mask;
            const Bitboard east_captures = step_pawns(east, threats_.diagonal_pins) & victims;
            const Bitboard west_captures = step_pawns(west, threats_.diagonal_pins) & victims;
            sink_.pawn_moves(index_of(east), east_captures & ~last_rank);
            sink_.pawn_moves(index_of(west), west_captures & ~last_rank);
            if ((pushes | east_captures | west_captures) & last_rank) [[unlikely]] {
                sink_.promotions(index_of(ahead), pushes & last_rank);
                sink_.promotions(index_of(east), east_captures & last_rank);
                sink_.promotions(index_of(west), west_captures & last_rank);
            }
            if (board_.en_passant != Square::None) [[unlikely]] {
                for (const Square from : SquaresOf(board_.en_passant_capturers())) {
                    sink_.single_move(Move::en_passant(from, board_.en_passant), PieceType::Pawn);
                }
            }
        }
    }

    BUDDHICHAL_INLINE void castling_moves() {
        for (const Square rook : SquaresOf(board_.castling_rooks & back_rank(Us))) {
            if (between(king_, rook) & occupied_) continue;
            const Move move = Move::castling(king_, rook);
            const Bitboard king_path = between(king_, move.castling_king_to()) | bit(move.castling_king_to());
            const Bitboard rook_path = between(rook, move.castling_rook_to()) | bit(move.castling_rook_to());
            const Bitboard others = occupied_ ^ bit(king_) ^ bit(rook);
            // In Chess960 the rook may be pinned along the back rank, so that moving it exposes the king's destination.
            const Bitboard unsafe = (king_path & threats_.attacked) | (bit(rook) & threats_.orthogonal_pins);
            if (!((king_path | rook_path) & others) && !unsafe) sink_.single_move(move, PieceType::King);
        }
    }

    const Board& board_;
    const Threats& threats_;
    Sink& sink_;
    Bitboard occupied_;
    Square king_;
};

/// A sink that expands bitboards into moves, and calls `visit(move, type of the moving piece)` for each.
template <typename Visit>
struct MoveVisitor {
    Visit& visit;

    template <PieceType Type>
    BUDDHICHAL_INLINE void piece_moves(Square from, Bitboard targets) {
        for (const Square to : SquaresOf(targets)) visit(Move::normal(from, to), Type);
    }

    /// Each move's origin is its destination minus `offset`.
    BUDDHICHAL_INLINE void pawn_moves(int offset, Bitboard targets) {
        for (const Square to : SquaresOf(targets)) {
            visit(Move::normal(static_cast<Square>(index_of(to) - offset), to), PieceType::Pawn);
        }
    }

    BUDDHICHAL_INLINE void promotions(int offset, Bitboard targets) {
        for (const Square to : SquaresOf(targets)) {
            for (const PieceType type : {PieceType::Queen, PieceType::Knight, PieceType::Rook, PieceType::Bishop}) {
                visit(Move::promotion(static_cast<Square>(index_of(to) - offset), to, type), PieceType::Pawn);
            }
        }
    }

    BUDDHICHAL_INLINE void single_move(Move move, PieceType mover) { visit(move, mover); }
};

template <Color Us, MoveSet Set, typename Visit>
BUDDHICHAL_INLINE void visit_moves(const Board& board, const Threats& threats, Visit visit) {
    MoveVisitor<Visit> sink{visit};
    MoveGenerator<Us, Set, MoveVisitor<Visit>>(board, threats, sink).run();
}

}  // namespace buddhichal
