#pragma once

// The network's second kind of input: what a player would say of one side, such as "its knight has two safe
// squares". From the pieces' squares alone, the network needs far more games to learn these.
// A change here is a new version of the network's format.

#include "base/fixed_list.h"
#include "base/input_block.h"
#include "chess/movegen/attack_maps.h"

namespace buddhichal::nnue {

namespace motif {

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

}  // namespace motif

inline constexpr int motif_count = motif::pursuit.end();

/// No square gives more than three, and a few are about the whole side.
using Motifs = FixedList<Input, 3 * 64 + 8>;

/// The board need only have a king of each colour.
ByColor<Motifs> find_motifs(const Board& board, const AttackMaps& maps);

inline ByColor<Motifs> find_motifs(const Board& board) {
    return find_motifs(board, AttackMaps(board));
}

}  // namespace buddhichal::nnue
