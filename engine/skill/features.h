#pragma once

// The inputs of the policy network: things that a person notices about a position and about a move.
// Squares are seen from the mover's side. A change here is a new version of the skill model's format.

#include "base/input_block.h"

namespace buddhichal::skill {

template <int... Sizes>
using Feature = InputBlock<Sizes...>;

namespace feature {

inline constexpr int flag = 2;
inline constexpr int type = 6;
inline constexpr int type_or_none = 7;
inline constexpr int square = 64;
inline constexpr int offset = 15;  ///< Files or ranks from one square to another, plus 7.
inline constexpr int steps = 8;
inline constexpr int worth = 6;  ///< Of material at stake: see `worth_class`.

// The player and the position.
inline constexpr Feature<12> rating_reached{0};  ///< One for each 200 points.
inline constexpr Feature<flag> hurry{rating_reached.end()};
inline constexpr Feature<flag, type, square> piece{hurry.end()};  ///< Whether it is ours, and what stands where.
inline constexpr Feature<16> stage{piece.end()};                  ///< The material on the board.
inline constexpr Feature<13> lead{stage.end()};
inline constexpr Feature<4> castling_rights{lead.end()};
inline constexpr Feature<flag, flag> alarm{castling_rights.end()};  ///< In check; threatened with mate.
inline constexpr Feature<worth, worth> stakes{alarm.end()};         ///< What we, and they, stand to lose.
inline constexpr Feature<type, square> their_move{stakes.end()};
inline constexpr Feature<type_or_none, type_or_none> last_captures{their_move.end()};  ///< Theirs and ours.

// The move itself. Where a feature starts with a type, it is the mover's.
inline constexpr Feature<type, square> origin{last_captures.end()};
inline constexpr Feature<type, square> target{origin.end()};
inline constexpr Feature<type, steps, offset> path{target.end()};
inline constexpr Feature<type, type_or_none, 3> capture{path.end()};        ///< The victim; it loses, trades or wins.
inline constexpr Feature<7> special{capture.end()};                         ///< Promotions, en passant and castling.
inline constexpr Feature<flag, 3, 3, flag, type> neighbour{special.end()};  ///< Of a pawn's or a piece's target.

// Safety.
inline constexpr Feature<type, type_or_none, 3, 3> origin_guard{neighbour.end()};  ///< Cheapest attacker; both counts.
inline constexpr Feature<type, type_or_none, 3, 3> target_guard{origin_guard.end()};
inline constexpr Feature<worth, worth> escape{target_guard.end()};   ///< The mover's loss before and after.
inline constexpr Feature<worth, worth, 3> our_danger{escape.end()};  ///< Before, after, and pieces at risk.
inline constexpr Feature<type, 4, 3, flag> looming_capture{
    our_danger.end()};                                                  ///< By what, how far, which way; of the mover.
inline constexpr Feature<worth, worth> bargain{looming_capture.end()};  ///< What it takes, and what it leaves.
inline constexpr Feature<flag, flag> mate_danger{bargain.end()};        ///< Before and after.
inline constexpr Feature<type, type, flag> defends{mate_danger.end()};  ///< An attacked piece; it was in danger.
inline constexpr Feature<type, worth> abandons{defends.end()};          ///< An attacked piece, and its loss then.

// Aggression.
inline constexpr Feature<type, 5, flag> check{abandons.end()};                 ///< Replies left; the mover is safe.
inline constexpr Feature<4> ending{check.end()};                               ///< Stalemate, repetitions, mate threat.
inline constexpr Feature<worth, worth, 3> their_danger{ending.end()};          ///< As `our_danger`.
inline constexpr Feature<type, type, flag, flag> attacks{their_danger.end()};  ///< What; it is guarded; as before.
inline constexpr Feature<type, flag> uncovers{attacks.end()};                  ///< An attack on what; it is guarded.
inline constexpr Feature<type, type, type> pins{uncovers.end()};               ///< What, to what.
inline constexpr Feature<type, 4, 4> king_pressure{pins.end()};  ///< Squares by their king, before and after.
inline constexpr Feature<9, 9> king_room{king_pressure.end()};   ///< Their king's flights, before and after.

// Attention follows the last moves.
inline constexpr Feature<steps, type_or_none, flag> near_their_move{king_room.end()};  ///< It captured; this does.
inline constexpr Feature<type, flag, flag> faces_their_move{near_their_move.end()};    ///< Attacked by it; attacks it.
inline constexpr Feature<type, 3> moves_again{faces_their_move.end()};                 ///< No, onwards, or back.
inline constexpr Feature<steps, flag, flag> follows_up{moves_again.end()};  ///< Near our last; in its reach; captures.

// Placement.
inline constexpr Feature<type, steps, offset> from_their_king{follows_up.end()};
inline constexpr Feature<type, steps, 3> from_our_king{
    from_their_king.end()};  ///< Steps; nearer, the same, or further.
inline constexpr Feature<type, 3> to_their_king{from_our_king.end()};
inline constexpr Feature<type, 6, 6> freedom{to_their_king.end()};  ///< Safe squares in reach, before and after.
inline constexpr Feature<type, 4, 4> file_pawns{freedom.end()};     ///< Whose pawns are on the two files.
inline constexpr Feature<flag, 8, flag, flag> pawn_advance{
    file_pawns.end()};  ///< Passed; rank; blocked; has a neighbour.
inline constexpr Feature<type, flag, steps, 3> to_pawn{
    pawn_advance.end()};  ///< The nearest of a side's passed or all pawns.

}  // namespace feature

inline constexpr int input_count = feature::to_pawn.end();

/// Nothing, a pawn, two pawns, a minor piece, about a rook, or more.
constexpr int worth_class(int pawns) {
    if (pawns <= 3) return std::max(pawns, 0);
    return pawns <= 6 ? 4 : 5;
}

}  // namespace buddhichal::skill
