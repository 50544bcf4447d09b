#pragma once

#include "chess/board/position.h"
#include "search/common/parameters.h"

namespace buddhichal::search {

inline int see_value(PieceType type) {
    BUDDHICHAL_FIXED_UNLESS_TUNING EnumArray<PieceType, int, 7> values{tuned::see_pawn_value,
                                                                       tuned::see_knight_value,
                                                                       tuned::see_bishop_value,
                                                                       tuned::see_rook_value,
                                                                       tuned::see_queen_value,
                                                                       0,
                                                                       0};
    return values[type];
}

/// The material that the move wins immediately, by capture and promotion.
inline int material_gain(const Position& position, Move move) {
    const int promotion = move.is_promotion() ? see_value(move.promoted_type()) - tuned::see_pawn_value : 0;
    return see_value(position.captured_type(move)) + promotion;
}

/// Convert between SEE's piece values and the change in the evaluation that so much material typically causes.
inline int material_to_eval(int material) {
    return material * tuned::material_eval_percent / 100;
}
inline int eval_to_material(int eval) {
    return eval * 100 / tuned::material_eval_percent;
}

/// Static exchange evaluation (SEE): whether the move gains at least `threshold` if both sides then recapture on its
/// target square, least valuable attacker first, for as long as that is profitable.
bool see_at_least(const Position& position, Move move, int threshold);

}  // namespace buddhichal::search
