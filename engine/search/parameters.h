#pragma once

/// Every tunable number of the search: its name, its value, and the lowest and highest that make sense.
/// Margins are in centipawns, and reductions in 1024ths of a ply.
// clang-format off
#define BUDDHICHAL_SEARCH_PARAMETERS(PARAMETER)              \
    PARAMETER(pawn_value,                   100,   50,   200) \
    PARAMETER(knight_value,                 330,  200,   600) \
    PARAMETER(bishop_value,                 340,  200,   600) \
    PARAMETER(rook_value,                   520,  400,  1000) \
    PARAMETER(queen_value,                 1000,  700,  1800) \
    PARAMETER(fifty_move_fade,              200,  120,   400) \
    PARAMETER(table_depth_lead,               4,    1,     8) \
    PARAMETER(table_age_cost,                 4,    1,    10) \
    PARAMETER(aspiration_depth,               4,    2,     8) \
    PARAMETER(aspiration_window,             18,    5,    50) \
    PARAMETER(aspiration_growth_percent,     50,   20,   120) \
    PARAMETER(reverse_futility_depth,         7,    4,    12) \
    PARAMETER(reverse_futility_margin,       85,   30,   160) \
    PARAMETER(null_move_depth,                3,    2,     5) \
    PARAMETER(null_move_reduction,            3,    2,     6) \
    PARAMETER(null_move_depth_divisor,        4,    2,     6) \
    PARAMETER(futility_depth,                 6,    3,    12) \
    PARAMETER(futility_base,                120,   30,   300) \
    PARAMETER(futility_margin,              100,   40,   200) \
    PARAMETER(reduction_depth,                3,    2,     4) \
    PARAMETER(reduction_base,               800,    0,  1600) \
    PARAMETER(reduction_slope,              430,  250,   700) \
    PARAMETER(history_bonus_slope,          200,   50,   400) \
    PARAMETER(history_bonus_limit,         1800,  800,  4000) \
    PARAMETER(expected_moves_left,           25,   10,    50) \
    PARAMETER(increment_percent,             75,   40,   100) \
    PARAMETER(soft_time_percent,             70,   40,   120) \
    PARAMETER(hard_time_percent,            400,  200,   800) \
    PARAMETER(most_of_clock_percent,         70,   40,    85)
// clang-format on

namespace buddhichal::search::tuned {

#define BUDDHICHAL_DEFINE_PARAMETER(name, value, lowest, highest) \
    inline constexpr int name = value;                            \
    static_assert((lowest) <= (name) && (name) <= (highest));
BUDDHICHAL_SEARCH_PARAMETERS(BUDDHICHAL_DEFINE_PARAMETER)
#undef BUDDHICHAL_DEFINE_PARAMETER

}  // namespace buddhichal::search::tuned
