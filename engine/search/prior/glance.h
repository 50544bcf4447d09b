#pragma once

#include <array>

#include "chess/position.h"
#include "search/prior/blocks.h"
#include "search/prior/quiet_targets.h"
#include "search/prior/square_sums.h"

namespace buddhichal::search::prior {

using PositionInputs = std::array<Input, 2>;
using PieceInputs = std::array<Input, 4>;
using MoveInputs = std::array<Input, 5>;

/// A look at a position, which yields the prior's inputs for its quiet moves.
class Glance {
public:
    /// The position and the maps must outlive it.
    Glance(const Position& position, const AttackMaps& maps);

    PositionInputs position_inputs() const;

    /// Calls `on_piece(inputs)` for each piece that has a quiet move, and then `on_move(move, inputs)` for each of
    /// those.
    template <typename OnPiece, typename OnMove>
    BUDDHICHAL_INLINE void for_each_move(OnPiece on_piece, OnMove on_move) const {
        visit<PieceType::King>(on_piece, on_move);
        visit<PieceType::Pawn>(on_piece, on_move);
        visit<PieceType::Knight>(on_piece, on_move);
        visit<PieceType::Bishop>(on_piece, on_move);
        visit<PieceType::Rook>(on_piece, on_move);
        visit<PieceType::Queen>(on_piece, on_move);
    }

private:
    template <PieceType Type, typename OnPiece, typename OnMove>
    BUDDHICHAL_INLINE void visit(OnPiece& on_piece, OnMove& on_move) const;

    template <PieceType Type>
    BUDDHICHAL_INLINE Bitboard attacks_from(Square square, Bitboard occupied) const {
        return Type == PieceType::Pawn ? pawn_attacks(us_, bit(square)) : piece_attacks(Type, square, occupied);
    }
    BUDDHICHAL_INLINE int stake_in(Bitboard pieces) const { return (pieces != 0) + ((pieces & officers_) != 0); }
    BUDDHICHAL_INLINE int seen(Square square) const { return (index_of(square) ^ flip_) & 63; }

    const Board& board_;
    const AttackMaps& maps_;
    Color us_;
    const Control& ours_;
    const Control& theirs_;
    QuietTargets targets_;
    int flip_;

    SquareSums contests_;
    SquareSums terrains_;
    SquareSums hidden_;  ///< What the piece on each square hides from both sides' sliders.
    Bitboard backed_;    ///< What our sliders attack through one of our pieces.
    Bitboard exposed_;   ///< What theirs do.

    Bitboard officers_;
    Bitboard hanging_;
    Bitboard shields_;          ///< Between a hanging officer and a slider that attacks it.
    Bitboard pressed_;          ///< Our attacked pieces that hang, or that no pawn defends.
    Bitboard barely_held_;      ///< Our attacked pieces with one defender.
    Bitboard passer_business_;  ///< Our passed pawns, and the paths of theirs.

    Bitboard soft_targets_;       ///< Their pieces that no pawn defends.
    Bitboard weak_targets_;       ///< Those that are loose, or attacked already.
    ByPieceType<Bitboard> prey_;  ///< Their officers that must answer an attack by such a piece.
    Bitboard their_king_;
    Bitboard breaches_;  ///< The squares around it that we attack.
};

template <PieceType Type, typename OnPiece, typename OnMove>
BUDDHICHAL_INLINE void Glance::visit(OnPiece& on_piece, OnMove& on_move) const {
    for (const Square from : SquaresOf(targets_.movers() & board_.pieces(Type))) {
        const int other_hanging = stake_in(hanging_ & ~bit(from));
        on_piece(PieceInputs{
            origin(Type, seen(from)),
            origin_safety(Type, contests_.at(from), contains(ours_.once, from), contains(passer_business_, from)),
            origin_terrain(Type, terrains_.at(from)), lines(Type, hidden_.at(from), other_hanging)});

        const Bitboard occupied = board_.occupied() ^ bit(from);
        const bool is_officer = Type != PieceType::Pawn && Type != PieceType::King;
        const Bitboard reach = is_officer ? maps_.reach[from] : attacks_from<Type>(from, occupied);
        const Bitboard in_line = Type == PieceType::Knight ? 0 : all_squares;
        const Bitboard guarded = (Type == PieceType::Pawn ? ours_.once : ours_.twice) | (backed_ & in_line);
        const Bitboard charges = reach & barely_held_;

        for (const Square aim : SquaresOf(targets_.of<Type>(from))) {
            const bool castles = Type == PieceType::King && contains(occupied, aim);
            const Move move = castles ? Move::castling(from, aim) : Move::normal(from, aim);
            const Square to = castles ? move.castled_king() : aim;
            const Bitboard attacks = attacks_from<Type>(to, occupied);
            const Bitboard gained = attacks & ~(reach | bit(from));
            const auto gains = [&](Bitboard squares) { return (gained & squares) != 0; };
            on_move(move, MoveInputs{target(Type, seen(to)),
                                     target_safety(Type, contests_.at(to), contains(guarded, to),
                                                   contains(exposed_ & in_line, to)),
                                     target_terrain(Type, terrains_.at(to)),
                                     attack(Type, gains(soft_targets_), gains(weak_targets_), gains(prey_[Type]),
                                            gains(their_king_), gains(breaches_)),
                                     defence(other_hanging, gains(pressed_) + gains(hanging_), contains(shields_, to),
                                             stake_in(charges & ~attacks))});
        }
    }
}

}  // namespace buddhichal::search::prior
