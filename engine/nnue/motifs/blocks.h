#pragma once

// The network's second kind of input: what a player would say of one side, such as "its knight has two safe
// squares". From the pieces' squares alone, the network needs far more games to learn these.
// A change here, or to what any `note_` function of this folder notes, is a new version of the network's format.

#include <tuple>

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

/// Networks of version 3 know only the blocks above.
inline constexpr int count_in_version_3 = pawn_span.end();

inline constexpr int edge = 4;  ///< A file, counted from the nearer edge.

// Material and pawn structure, in more detail.
/// The side's leads, plus one, in pawns, in minor pieces, and in rooks with a queen as two. Half its officers, and half
/// its pawns.
inline constexpr InputBlock<4, 4, 4, 4, 4> imbalance{count_in_version_3};
/// The side's king: its file, and the gaps to its pawns on the outer, the middle and the inner file in front. How many
/// of those files the opponent has no pawn on, and whether it has a queen.
inline constexpr InputBlock<edge, 4, 4, 4, 3, flag> shelter{imbalance.end()};
/// A pawn from the fourth rank on, and its file. It is isolated, neither, or connected. It is opposed. Half its
/// distance in files from the opponent's king. The square in front is free, the opponent's, or occupied.
inline constexpr InputBlock<4, edge, 3, flag, 3, 3> advanced_pawn{shelter.end()};

// Tactics depend on whose turn it is. Those that both sides note end with whether the side is to move.
/// An attacked piece of the opponent's: its type, the cheapest attacker's, where it stands, and whether it is defended.
inline constexpr InputBlock<5, 6, rank, edge, flag, flag> threat_square{advanced_pawn.end()};
/// An attacked square next to the opponent's king, by its `ring_place`. It holds none of the opponent's pieces, an
/// officer or a pawn. The cheapest attacker. It is attacked twice, defended twice, and attacked by a queen.
inline constexpr InputBlock<5, 3, 6, flag, flag, flag, flag> king_ring{threat_square.end()};
/// A check: the officer, and whether it takes nothing, a pawn or an officer. It is then lost, traded, protected or not
/// attacked, with batteries left out. The flight squares that remain, and its `second_target`. It touches the king, is
/// from afar, or an officer or a pawn's single step can block it. Last: 2 if the officer is attacked where it stands,
/// or else whether the side has a queen to follow up with, or a rook if the queen checks.
inline constexpr InputBlock<4, 3, 4, 4, 3, 3, 3, flag> check{king_ring.end()};

// Only the side that waits notes this, since the search plays out the other's captures.
/// An attacked piece, unless it is a pawn that a pawn defends: its type, the cheapest attacker's and the cheapest
/// defender's, if any. The attackers less the defenders, plus one. It is defended once at most, more often, or by an
/// overloaded officer.
inline constexpr InputBlock<5, 6, 7, 3, 3> exchange{check.end()};

// Only the side to move notes these, since the other's are too far off to repay their time.
/// A loose or dearer officer that one type can safely attack: that type, the victim's, and whether it is defended. Over
/// all such moves together, the `second_target` and half the victim's escapes. Their number less one.
inline constexpr InputBlock<4, 4, flag, 3, 3, 3> coming_attack{exchange.end()};
/// A push that attacks something, or reaches the sixth rank: the rank less two, and whether it attacks nothing, a pawn,
/// one piece or two. The side guards the square not at all, with a piece or with a pawn, and so does the opponent.
/// Its distance in files from the opponent's king, and whether it is near the side's own.
inline constexpr InputBlock<6, 4, 3, 3, 3, flag> pawn_push{coming_attack.end()};

inline constexpr std::tuple all_blocks{
    pawn_count,     officer_counts, mobility,       outpost,        bishop_colour, rook_file,       threat,
    safe_checks,    weak_squares,   flight_squares, open_lines,     weak_pawns,    connected_pawns, passed_pawn,
    escort,         pursuit,        x_ray,          coming_threats, loose_pieces,  pawn_target,     activity,
    passer_support, ending,         king_activity,  pawn_span,      imbalance,     shelter,         advanced_pawn,
    threat_square,  exchange,       king_ring,      check,          coming_attack, pawn_push};

}  // namespace buddhichal::nnue::motif
