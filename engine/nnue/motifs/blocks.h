#pragma once

// The network's second kind of input: what a player would say of one side, such as "its knight has two safe
// squares". From the pieces' squares alone, the network needs far more games to learn these.
// A change here is a new version of the network's format.

#include "base/input_block.h"

namespace buddhichal::nnue::motif {

inline constexpr int flag = 2;
inline constexpr int rank = 8;   ///< From the side's own edge.
inline constexpr int steps = 8;  ///< Of a king.

// Material.
inline constexpr InputBlock<9> pawn_count{0};
inline constexpr InputBlock<3, 3, 3, 2> officer_counts{pawn_count.end()};  ///< Knights, bishops, rooks and queens.

// Each officer.
/// Its type, and the squares that it reaches where nothing cheaper attacks it.
inline constexpr InputBlock<4, 20> mobility{officer_counts.end()};
/// A knight or a bishop that no pawn can ever drive off: which, where, and whether a pawn defends it.
inline constexpr InputBlock<flag, rank, flag> outpost{mobility.end()};
/// The side's pawns on its colour. Whether the opponent has a bishop of that colour, and of the other.
inline constexpr InputBlock<9, flag, flag> bishop_colour{outpost.end()};
/// Whether the side, and the opponent, have a pawn on its file.
inline constexpr InputBlock<flag, flag> rook_file{bishop_colour.end()};

// Each of the opponent's pieces that is attacked.
/// Its type and the cheapest attacker's. It is undefended, defended, or so by a pawn. It is outnumbered.
inline constexpr InputBlock<5, 6, 3, flag> threat{rook_file.end()};

// The opponent's king.
inline constexpr InputBlock<flag, flag, flag, flag> safe_checks{threat.end()};  ///< By knight, bishop, rook and queen.
/// Attacked squares around it that only it or a queen defends, and whether the side has a queen.
inline constexpr InputBlock<10, flag> weak_squares{safe_checks.end()};
inline constexpr InputBlock<9> flight_squares{weak_squares.end()};
inline constexpr InputBlock<21> open_lines{flight_squares.end()};  ///< The empty squares in line with it.

// Pawns.
inline constexpr InputBlock<4, 3, 4> weak_pawns{
    open_lines.end()};  ///< Isolated, doubled, and backward on an open file.
inline constexpr InputBlock<9> connected_pawns{weak_pawns.end()};
/// Its rank and `Passage`. Whether the square in front is defended, and whether the pawn is connected.
inline constexpr InputBlock<rank, 4, flag, flag> passed_pawn{connected_pawns.end()};
/// A passed pawn's rank, and how far the side's king, or the opponent's, is from the square in front.
inline constexpr InputBlock<rank, steps> escort{passed_pawn.end()};
inline constexpr InputBlock<rank, steps> pursuit{escort.end()};

/// Networks of version 2 know only the blocks above.
inline constexpr int count_in_version_2 = pursuit.end();

// Tactics in the air.
/// A pin, skewer, discovery or battery: the slider, and the opponent's piece behind the first one in its way. Whether
/// that blocker is the side's own, and its type. How well the piece behind is defended, and the blocker's `Tension`.
inline constexpr InputBlock<3, 6, flag, 6, 3, 3> x_ray{count_in_version_2};
/// The officers that a safe pawn push would attack. Whether a knight, a bishop or a rook can safely attack a loose
/// officer or a queen, and whether a queen can with check.
inline constexpr InputBlock<3, flag, flag, flag, flag> coming_threats{x_ray.end()};
/// The opponent's undefended officers but queens, and pawns. Its attacked pieces with one defender that is no pawn, and
/// with none. Whether the side has a queen.
inline constexpr InputBlock<4, 4, 3, 3, flag> loose_pieces{coming_threats.end()};
/// An attacked pawn that no pawn defends: its rank less one, whether it is near its king, its defenders, and whether
/// it is attacked twice.
inline constexpr InputBlock<6, flag, 3, flag> pawn_target{loose_pieces.end()};

/// An officer's type, its safe squares, and those in the opponent's half. It is undefended, defended, or so by a pawn.
/// It is attacked. The squares that it attacks near the opponent's king.
inline constexpr InputBlock<4, 5, 4, 3, flag, 3> activity{pawn_target.end()};

// Endings.
/// A passed pawn's rank less two, and whether a rook or queen is behind it: none, the side's or the opponent's. The
/// squares of its path that only the opponent attacks. It is defended, its path is blocked, and the opponent's
/// officers.
inline constexpr InputBlock<5, 3, 3, flag, flag, 3> passer_support{activity.end()};
/// With at most two officers each: the side's `Force` and the opponent's, the side's pawns, and its lead in pawns plus
/// two. Whether the bishops are of opposite colours.
inline constexpr InputBlock<7, 7, 4, 5, flag> ending{passer_support.end()};
/// Against at most two officers and no queen: their number, the weak pawns within two steps of the side's king, its
/// free squares ahead, and its own pawns within two steps.
inline constexpr InputBlock<3, 3, 3, 3> king_activity{ending.end()};
/// Against the same: their number, how many files apart the side's outermost pawns are, and its lead in pawns plus two.
inline constexpr InputBlock<3, 8, 5> pawn_span{king_activity.end()};

}  // namespace buddhichal::nnue::motif
