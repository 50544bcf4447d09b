#pragma once

// The inputs of the move prior: what a player sees of a quiet move at a glance. A change here needs a new fit.

#include "base/input_block.h"

namespace buddhichal::search::prior {

inline constexpr int flag = 2;
inline constexpr int type = 6;
inline constexpr int stake = 3;  ///< Nothing, a pawn, or an officer.

// What `Glance` says of each square.
/// The opponent's cheapest attacker: none, queen or king, rook, minor piece, or pawn. Whether the opponent attacks it
/// twice, and whether a pawn of the mover's guards it.
inline constexpr int contest = 5 * flag * flag;
/// Whether each side has a pawn on its file. The opponent's pawns may attack it some day, or next move. It is beside
/// one of the mover's pawns, or just short of any. It is near the opponent's king.
inline constexpr int terrain = 64;

// The position.
/// What hangs of the mover's, up to two officers, and of the opponent's. The mover is in check. The attacked squares
/// around its king.
inline constexpr InputBlock<stake + 1, stake, flag, 4> danger{0};
/// The officers on the board in threes, and whether each side has a queen.
inline constexpr InputBlock<5, flag, flag> phase{danger.end()};

// The piece. Squares are seen from the mover's edge, with its king on files a to d.
inline constexpr InputBlock<type, 64> origin{phase.end()};
/// Whether it is guarded, and whether it is a passed pawn or stands in the way of one.
inline constexpr InputBlock<type, contest, flag, flag> origin_safety{origin.end()};
inline constexpr InputBlock<type, terrain> origin_terrain{origin_safety.end()};
/// What it hides from its own side's sliders and from the opponent's: nothing, something, a loose piece or a queen,
/// or the king. What other piece hangs.
inline constexpr InputBlock<type, 4 * 3, stake> lines{origin_terrain.end()};

// The move.
inline constexpr InputBlock<type, 64> target{lines.end()};
/// Whether another piece will guard it, and whether a slider will reach it through the square that was left.
inline constexpr InputBlock<type, contest, flag, flag> target_safety{target.end()};
inline constexpr InputBlock<type, terrain> target_terrain{target_safety.end()};
/// It newly attacks something that no pawn defends, something loose or attacked already, and an officer that must
/// answer. It checks. It attacks a square next to the king that is attacked already.
inline constexpr InputBlock<type, flag, flag, flag, flag, flag> attack{target_terrain.end()};
/// What other piece hangs. It guards an attacked piece, or a hanging one. It blocks an attack on a hanging officer.
/// What attacked piece it leaves unguarded.
inline constexpr InputBlock<stake, 3, flag, stake> defence{attack.end()};

inline constexpr int input_count = defence.end();

}  // namespace buddhichal::search::prior
