#pragma once

#include "base/compiler.h"
#include "chess/board/board.h"

namespace buddhichal {

/// The squares that one side attacks.
struct SideAttacks {
    ByPieceType<Bitboard> by_type{};
    Bitboard all = 0;
    Bitboard twice = 0;  ///< Attacked by at least two pieces.

    void add(PieceType type, Bitboard attacks) {
        by_type[type] |= attacks;
        twice |= all & attacks;
        all |= attacks;
    }

    /// The squares attacked by a piece that is less valuable than `type`. Knights and bishops count as equal.
    Bitboard by_lesser_than(PieceType type) const {
        using enum PieceType;
        return (type >= Knight ? by_type[Pawn] : 0) | (type >= Rook ? by_type[Knight] | by_type[Bishop] : 0) |
               (type >= Queen ? by_type[Rook] : 0);
    }
};

/// Both sides' attacks. The search builds each side's map once, and shares it between legality checks, move ordering
/// and the NNUE's hand-crafted features.
struct AttackMaps {
    AttackMaps() {}  // NOLINT(modernize-use-equals-default): "= default" would let `{}` zero all of `attacks_from`.

    explicit AttackMaps(const Board& board) {
        build<Color::White>(board);
        build<Color::Black>(board);
    }

    template <Color Side>
    BUDDHICHAL_INLINE void build(const Board& board) {
        SideAttacks result;
        result.add(PieceType::Pawn, shift(board.pieces(Side, PieceType::Pawn), forward_east(Side)));
        result.add(PieceType::Pawn, shift(board.pieces(Side, PieceType::Pawn), forward_west(Side)));
        add_non_pawns<Side, PieceType::Knight>(board, result);
        add_non_pawns<Side, PieceType::Bishop>(board, result);
        add_non_pawns<Side, PieceType::Rook>(board, result);
        add_non_pawns<Side, PieceType::Queen>(board, result);
        result.add(PieceType::King, king_attacks(board.king(Side)));
        side_attacks[Side] = result;
    }

    void build(const Board& board, Color side) {
        side == Color::White ? build<Color::White>(board) : build<Color::Black>(board);
    }

    ByColor<SideAttacks> side_attacks;
    BySquare<Bitboard> attacks_from;  ///< Set only for the squares of knights, bishops, rooks and queens.

private:
    template <Color Side, PieceType Type>
    BUDDHICHAL_INLINE void add_non_pawns(const Board& board, SideAttacks& result) {
        const Bitboard occupied = board.occupied();
        for (const Square square : SquaresOf(board.pieces(Side, Type))) {
            attacks_from[square] = piece_attacks(Type, square, occupied);
            result.add(Type, attacks_from[square]);
        }
    }
};

/// For each piece type, the squares from which a piece of that type and of the colour `attacker` would attack `target`.
/// The king's entry is empty.
BUDDHICHAL_INLINE ByPieceType<Bitboard> squares_attacking(Square target, Color attacker, Bitboard occupied) {
    const Bitboard diagonals = bishop_attacks(target, occupied);
    const Bitboard orthogonals = rook_attacks(target, occupied);
    return {pawn_attacks(~attacker, bit(target)),
            knight_attacks(target),
            diagonals,
            orthogonals,
            diagonals | orthogonals,
            0};
}

/// For each piece type, the squares from which such a piece of the side to move would give check.
BUDDHICHAL_INLINE ByPieceType<Bitboard> checking_squares(const Board& board) {
    return squares_attacking(board.king(~board.side_to_move), board.side_to_move, board.occupied());
}

}  // namespace buddhichal
