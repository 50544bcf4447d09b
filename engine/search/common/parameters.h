#pragma once

/// Every tunable parameter of the search, as PARAMETER(name, value, min, max). A tuning build exposes each as a UCI
/// option of the same name. The comment above each group shortens its parameters' names: `max_depth` in the RFP group
/// means `rfp_max_depth`. "eval" is the static evaluation. A noisy move is a capture or a promotion, and any other is
/// quiet. The units are:
///
///   cp       Centipawns on the NNUE's own scale, before they are normalised for display.
///   plies    A depth, meaning the remaining depth unless the comment says otherwise.
///   history  Move-ordering points. One history entry lies within ±16384, and a quiet move's score sums four entries.
// clang-format off
#define BUDDHICHAL_SEARCH_PARAMETERS(PARAMETER) \
    /* Piece values for static exchange evaluation (SEE) and for ordering captures. Winning material changes eval by
       more than these values, and material_eval_percent converts from one scale to the other. */ \
    PARAMETER(see_pawn_value,                       99,    50,   200) /* cp */ \
    PARAMETER(see_knight_value,                    332,   200,   600) /* cp */ \
    PARAMETER(see_bishop_value,                    355,   200,   600) /* cp */ \
    PARAMETER(see_rook_value,                      544,   400,  1000) /* cp */ \
    PARAMETER(see_queen_value,                     987,   700,  1800) /* cp */ \
    PARAMETER(material_eval_percent,               190,   100,   350) /* % of a piece value */ \
    \
    /* Fifty-move scaling. With a halfmove clock h, eval is multiplied by min(base - h, end_slope × (100 - h)) /
       base. The first term shrinks eval slowly, and the second takes it to zero as h approaches 100. */ \
    PARAMETER(fifty_move_scale_base,               205,   120,   400) /* halfmoves */ \
    PARAMETER(fifty_move_scale_end_slope,            6,     2,    20) /* a factor */ \
    \
    /* Correction history. Each table adds weight × entry / 1024 to eval. An entry lies within ±1024, so a weight
       is the table's largest correction. After a search, each entry gets a bonus of (search score - eval) × depth
       / bonus_divisor, limited to ±max_bonus. */ \
    PARAMETER(pawn_correction_weight,               60,     0,   200) /* cp */ \
    PARAMETER(non_pawn_correction_weight,           57,     0,   200) /* cp */ \
    PARAMETER(continuation_correction_weight,       44,     0,   200) /* cp */ \
    PARAMETER(minor_correction_weight,              30,     0,   200) /* cp */ \
    PARAMETER(major_correction_weight,              30,     0,   200) /* cp */ \
    PARAMETER(correction_bonus_divisor,              7,     2,    24) /* cp × plies per unit of an entry */ \
    PARAMETER(correction_max_bonus,                245,    64,   512) /* units of an entry */ \
    \
    /* Transposition table (TT) replacement. An entry from the current search is not overwritten by an inexact
       score for the same position if the entry is at least depth_margin deeper (plus pv_depth_margin at a PV
       node). A full bucket evicts the entry with the lowest value of (depth - age_weight × age). */ \
    PARAMETER(tt_replace_depth_margin,               4,     1,     8) /* plies */ \
    PARAMETER(tt_replace_pv_depth_margin,            2,     0,     4) /* plies */ \
    PARAMETER(tt_age_weight,                         4,     1,    10) /* plies per search since it was stored */ \
    \
    /* TT keys. Once the halfmove clock reaches bucket_start, it is hashed into the key, in buckets of bucket_size. */ \
    PARAMETER(tt_halfmove_bucket_start,             40,    10,    70) /* halfmoves */ \
    PARAMETER(tt_halfmove_bucket_size,              10,     4,    30) /* halfmoves */ \
    \
    /* TT cutoffs are disabled once the halfmove clock reaches halfmove_limit. Up to mismatch_max_depth, a cutoff
       is also skipped if it contradicts the expected node type: a fail low at a cut node, or a fail high at an all
       node. */ \
    PARAMETER(tt_cutoff_halfmove_limit,             90,    70,    98) /* halfmoves */ \
    PARAMETER(tt_cutoff_mismatch_max_depth,          3,     0,     8) /* plies */ \
    \
    /* Aspiration windows. The first window is score ± (delta + score² / score_divisor). */ \
    PARAMETER(aspiration_min_depth,                  4,     2,     8) /* plies */ \
    PARAMETER(aspiration_delta,                     13,     5,    50) /* cp */ \
    PARAMETER(aspiration_score_divisor,          12000,  4000, 40000) /* cp */ \
    PARAMETER(aspiration_growth_percent,            52,    20,   120) /* % added to delta at each re-search */ \
    PARAMETER(aspiration_max_reduction,              3,     0,     5) /* plies; each fail high reduces by one */ \
    \
    /* Reverse futility pruning (RFP) cuts off if eval - margin ≥ beta, where
       margin = base + linear × depth + quadratic × depth², adjusted by the other parameters. */ \
    PARAMETER(rfp_max_depth,                         9,     4,    14) /* plies */ \
    PARAMETER(rfp_base_margin,                     -20,  -120,    60) /* cp */ \
    PARAMETER(rfp_linear_margin,                    46,    30,   160) /* cp per ply */ \
    PARAMETER(rfp_quadratic_margin,                  7,     0,    16) /* cp per ply² */ \
    PARAMETER(rfp_improving_margin,                 46,     0,   160) /* cp less when improving */ \
    PARAMETER(rfp_opponent_worsening_margin,        13,     0,    60) /* cp less if the last move raised our eval */ \
    PARAMETER(rfp_correction_percent,               60,     0,   200) /* % of |eval correction| added */ \
    PARAMETER(rfp_threat_margin,                    60,     0,   200) /* cp more if one of our pieces is threatened */ \
    \
    /* Razoring drops into quiescence search if eval + depth_margin × depth ≤ alpha. */ \
    PARAMETER(razoring_max_depth,                    4,     1,     7) /* plies */ \
    PARAMETER(razoring_depth_margin,               390,   120,   500) /* cp per ply */ \
    \
    /* Null-move pruning (NMP) requires eval ≥ beta + base_margin - depth_margin × depth. Its reduction is
       base_reduction + depth / depth_divisor + min((eval - beta) / eval_divisor, max_eval_reduction). */ \
    PARAMETER(nmp_min_depth,                         3,     2,     5) /* plies */ \
    PARAMETER(nmp_base_margin,                      17,  -100,   300) /* cp */ \
    PARAMETER(nmp_depth_margin,                     16,     0,    40) /* cp per ply */ \
    PARAMETER(nmp_base_reduction,                    5,     3,     7) /* plies */ \
    PARAMETER(nmp_depth_divisor,                     3,     2,     6) /* plies of depth per ply of reduction */ \
    PARAMETER(nmp_eval_divisor,                    194,    80,   400) /* cp per ply of reduction */ \
    PARAMETER(nmp_max_eval_reduction,                3,     1,     6) /* plies */ \
    PARAMETER(nmp_verification_min_depth,           14,     8,    24) /* plies */ \
    \
    /* Zugzwang detection. At min_depth or more, a node with at most max_moves legal moves skips RFP, and confirms
       a null-move cutoff with a verification search. */ \
    PARAMETER(zugzwang_min_depth,                    6,     3,    14) /* plies */ \
    PARAMETER(zugzwang_max_moves,                   12,     0,    24) /* legal moves */ \
    \
    /* ProbCut cuts off if a capture reaches beta + margin in a search to depth - reduction. TT ProbCut does so if a
       stored search of that depth reached beta + tt_probcut_margin. */ \
    PARAMETER(probcut_min_depth,                     5,     4,     8) /* plies */ \
    PARAMETER(probcut_reduction,                     4,     3,     5) /* plies */ \
    PARAMETER(probcut_margin,                      144,    80,   350) /* cp */ \
    PARAMETER(probcut_improving_margin,             35,     0,    80) /* cp less when improving */ \
    PARAMETER(tt_probcut_margin,                   268,   150,   600) /* cp */ \
    \
    /* Late-move pruning (LMP) skips the quiet moves after the first base + depth² × quadratic_percent / 100 moves. */ \
    PARAMETER(lmp_base,                              3,     1,     8) /* moves */ \
    PARAMETER(lmp_quadratic_percent,               126,    50,   200) /* % of a move per ply² */ \
    PARAMETER(lmp_not_improving_divisor,             2,     1,     4) /* divides that count when not improving */ \
    \
    /* Futility pruning skips a move if eval + base_margin + gain ≤ alpha. With d as the depth after LMR, the gain is:
         for a quiet move        depth_margin × d + history / history_divisor
         for a noisy move        material won, on eval's scale, + noisy_futility_depth_margin × d
                                 + history / see_noisy_history_divisor
       After each searched move, all remaining quiet moves are skipped if the same test holds with a gain of
       depth_margin × (depth - 1) + skip_quiets_margin. */ \
    PARAMETER(futility_max_depth,                    8,     3,    12) /* plies */ \
    PARAMETER(futility_base_margin,                 94,    30,   300) /* cp */ \
    PARAMETER(futility_depth_margin,                76,    40,   200) /* cp per ply */ \
    PARAMETER(futility_skip_quiets_margin,          17,  -100,   200) /* cp */ \
    PARAMETER(futility_history_divisor,            243,    64,  1024) /* history per cp */ \
    PARAMETER(noisy_futility_depth_margin,         132,    40,   300) /* cp per ply */ \
    \
    /* History pruning skips a quiet move if history < -depth_margin × depth. */ \
    PARAMETER(history_pruning_max_depth,             5,     2,     8) /* plies */ \
    PARAMETER(history_pruning_depth_margin,       5172,  1500, 10000) /* history per ply */ \
    \
    /* SEE pruning skips a move that loses more material than:
         for a quiet move   quiet_margin × (depth after LMR)²
         for a noisy move   noisy_margin × depth + history / noisy_history_divisor
         for a quiet check  check_margin × (depth - 1) */ \
    PARAMETER(see_quiet_margin,                     22,     8,    60) /* cp per ply² */ \
    PARAMETER(see_noisy_margin,                    129,    40,   300) /* cp per ply */ \
    PARAMETER(see_check_margin,                    125,    30,   400) /* cp per ply */ \
    PARAMETER(see_noisy_history_divisor,            68,    16,   200) /* history per cp */ \
    \
    /* Quiescence search. If eval + futility_margin ≤ alpha, a capture must win material. After move_limit moves, only
       recaptures and promotions are searched. After branching_plies plies, each node searches only one move. */ \
    PARAMETER(qsearch_futility_margin,             114,    50,   350) /* cp */ \
    PARAMETER(qsearch_move_limit,                    3,     2,     8) /* moves */ \
    PARAMETER(qsearch_branching_plies,               8,     4,    16) /* plies since quiescence search began */ \
    \
    /* No extension applies once ply + depth reaches this limit. */ \
    PARAMETER(extension_limit_percent,             200,   110,   300) /* % of the root depth */ \
    \
    /* Singular extension. The TT move is singular if, in a search to (depth - 1) / depth_divisor, no other move reaches
       singular beta = TT score - depth × margin_percent / 100. */ \
    PARAMETER(singular_min_depth,                    5,     4,    10) /* plies */ \
    PARAMETER(singular_tt_depth_margin,              3,     2,     5) /* plies that the TT entry may be shallower */ \
    PARAMETER(singular_margin_percent,              76,    40,   300) /* hundredths of a cp per ply */ \
    PARAMETER(singular_tt_pv_margin_percent,        24,     0,   200) /* extra margin_percent at a former PV node */ \
    PARAMETER(singular_depth_divisor,                2,     2,     4) /* a divisor */ \
    PARAMETER(negative_extension,                    2,     1,     3) /* plies less for a non-singular TT move */ \
    \
    /* A singular TT move is extended by two or three plies if the other moves fall this far below singular beta. */ \
    PARAMETER(double_extension_margin,              14,     0,    60) /* cp, at a non-PV node */ \
    PARAMETER(double_extension_pv_margin,          176,   100,   600) /* cp, at a PV node */ \
    PARAMETER(triple_extension_margin,              71,    40,   200) /* cp, for a quiet move at a non-PV node */ \
    \
    /* Low-depth singular extension. Below singular_min_depth, a TT move that failed high is extended at a cut node
       without a singular search, if eval + margin ≤ alpha. */ \
    PARAMETER(low_depth_singular_margin,            24,     0,   100) /* cp */ \
    \
    /* Internal iterative reduction (IIR) reduces the depth by one ply at a node without a TT move. */ \
    PARAMETER(iir_min_depth,                         4,     2,     8) /* plies */ \
    \
    /* Hindsight extension and reduction. If LMR reduced a move by at least min_reduction, and the move raised eval
       for the side that played it, it is searched a ply deeper. If any reduced move lowered eval by more than
       reduction_margin, it is reduced by another ply. */ \
    PARAMETER(hindsight_extension_min_reduction,     2,     1,     5) /* plies */ \
    PARAMETER(hindsight_reduction_margin,           50,    20,   200) /* cp */ \
    \
    /* Below this depth, the moves after one that raised alpha are searched a ply less deeply. */ \
    PARAMETER(alpha_raise_reduction_depth_limit,    14,     2,    20) /* plies */ \
    \
    /* Late-move reductions (LMR), which are computed in 1024ths of a ply. The base reduction is
       base + log_factor × ln(depth) × ln(move count) - 1024 × history / history_divisor. */ \
    PARAMETER(lmr_min_depth,                         2,     2,     4) /* plies */ \
    PARAMETER(lmr_quiet_base,                     1125,     0,  1600) /* 1024ths */ \
    PARAMETER(lmr_quiet_log_factor,                436,   250,   700) /* 1024ths */ \
    PARAMETER(lmr_quiet_history_divisor,         14519,  4000, 20000) /* history per ply */ \
    PARAMETER(lmr_noisy_base,                      259,  -400,  1200) /* 1024ths */ \
    PARAMETER(lmr_noisy_log_factor,                335,   150,   600) /* 1024ths */ \
    PARAMETER(lmr_noisy_history_divisor,          8014,  3000, 20000) /* history per ply */ \
    \
    /* Adjustments to the base reduction. */ \
    PARAMETER(lmr_pv_node,                         659,     0,  2000) /* 1024ths less at a PV node */ \
    PARAMETER(lmr_tt_pv,                           784,     0,  2000) /* 1024ths less at a PV or former PV node */ \
    PARAMETER(lmr_cut_node,                       1422,     0,  3000) /* 1024ths more at a cut node */ \
    PARAMETER(lmr_cut_node_no_tt_move,             361,     0,  2000) /* 1024ths more at a cut node with no TT move */ \
    PARAMETER(lmr_not_improving,                   590,     0,  2000) /* 1024ths more when not improving */ \
    PARAMETER(lmr_gives_check,                     907,     0,  2000) /* 1024ths less for a check */ \
    PARAMETER(lmr_correction_weight,                15,     0,    40) /* 1024ths less per cp of |eval correction| */ \
    PARAMETER(lmr_max_correction,                   80,    20,   300) /* cp: the cap on |eval correction| */ \
    PARAMETER(lmr_noisy_tt_move,                   639,     0,  2000) /* 1024ths more for quiets, if noisy TT move */ \
    PARAMETER(lmr_cutoff_count,                    860,     0,  2000) /* 1024ths more if children often cut off */ \
    PARAMETER(lmr_cutoff_count_threshold,            3,     2,     6) /* cutoffs needed for lmr_cutoff_count */ \
    \
    /* The re-search after LMR is a ply deeper if the reduced search beat the best score by more than deeper_margin,
       and a ply shallower if it did so by less than shallower_margin. */ \
    PARAMETER(lmr_deeper_margin,                    36,    10,   120) /* cp */ \
    PARAMETER(lmr_shallower_margin,                  9,     0,    30) /* cp */ \
    \
    /* History updates. The bonus and the malus are each min(per_depth × depth - offset, max). Both use depth + 1 if the
       best score exceeds beta + beta_margin. */ \
    PARAMETER(history_bonus_per_depth,             296,   100,   600) /* history per ply */ \
    PARAMETER(history_bonus_offset,                110,     0,   200) /* history */ \
    PARAMETER(history_max_bonus,                  2276,   800,  3000) /* history */ \
    PARAMETER(history_rank_bonus_percent,           10,     0,    25) /* % more for a quiet move, per earlier move */ \
    PARAMETER(history_max_rank,                     10,     2,    14) /* earlier moves counted, at most */ \
    PARAMETER(history_malus_per_depth,             292,    50,   600) /* history per ply */ \
    PARAMETER(history_malus_offset,                 67,     0,   200) /* history */ \
    PARAMETER(history_max_malus,                  1639,   800,  4000) /* history */ \
    PARAMETER(history_malus_scale_percent,          95,    70,   100) /* % of the previous quiet move's malus */ \
    PARAMETER(history_bonus_beta_margin,            65,    20,   200) /* cp */ \
    PARAMETER(history_ageing_percent,               82,    30,   100) /* % of butterfly history kept per search */ \
    \
    /* When a node fails low, the move that led to it gets a bonus. A noisy move gets noisy_bonus_percent. A quiet
       move gets quiet_bonus_percent once for each of these conditions that holds:
       - the node was not expected to fail low
       - the move was not among the parent's first move_count moves
       - the node's score is more than eval_margin below the node's eval
       - the move's score is more than parent_eval_margin above the parent's eval */ \
    PARAMETER(fail_low_quiet_bonus_percent,         80,     0,   130) /* % of the history bonus */ \
    PARAMETER(fail_low_noisy_bonus_percent,         61,     0,   150) /* % of the history bonus */ \
    PARAMETER(fail_low_bonus_move_count,             6,     2,    12) /* moves */ \
    PARAMETER(fail_low_bonus_eval_margin,           80,    20,   200) /* cp */ \
    PARAMETER(fail_low_bonus_parent_eval_margin,    70,    20,   200) /* cp */ \
    \
    /* If a TT cutoff refutes a quiet move, and that move was among the first max_move_count that its node tried,
       the move gets a history malus. */ \
    PARAMETER(tt_cutoff_malus_max_move_count,        3,     0,     6) /* moves */ \
    \
    /* A quiet move gets a history bonus of weight × (the change in eval for the side that played it), limited to
       ±max_bonus. */ \
    PARAMETER(eval_history_weight,                   6,     0,    20) /* history per cp */ \
    PARAMETER(eval_history_max_bonus,              975,   100,  2500) /* history */ \
    \
    /* Ordering noisy moves, by most valuable victim (MVV): score = mvv_weight × material won + capture history.
       A move counts as good if SEE ≥ -score / see_divisor. */ \
    PARAMETER(mvv_weight,                           16,     4,    28) /* history per cp */ \
    PARAMETER(good_capture_see_divisor,             44,    16,   200) /* history per cp */ \
    \
    /* Ordering quiet moves. These adjust the score of a move that escapes an attack by a less valuable piece, moves
       into such an attack, gives a safe check, or safely attacks a more valuable or an undefended piece,
       and of any pawn move. */ \
    PARAMETER(threat_escape_bonus,               18000,     0, 36000) /* history */ \
    PARAMETER(threatened_square_malus,           17000,     0, 36000) /* history */ \
    PARAMETER(check_bonus,                       13000,     0, 24000) /* history */ \
    PARAMETER(threat_creation_bonus,              6585,     0, 16000) /* history */ \
    PARAMETER(loose_piece_attack_bonus,           9000,     0, 24000) /* history */ \
    PARAMETER(pawn_move_bonus,                    4000,     0, 12000) /* history */ \
    \
    /* Time management: base time = remaining time / moves to go + increment × increment_percent / 100 - overhead.
       The estimated number of moves to go starts at moves_to_go, and falls linearly to moves_to_go - drop at move
       number `horizon`. */ \
    PARAMETER(tm_moves_to_go,                       22,    10,    50) /* moves */ \
    PARAMETER(tm_moves_to_go_drop,                   8,     0,     9) /* moves */ \
    PARAMETER(tm_moves_to_go_horizon,               45,    20,    80) /* a move number */ \
    PARAMETER(tm_increment_percent,                 84,    40,   100) /* % of the increment */ \
    PARAMETER(tm_soft_limit_percent,                71,    40,   120) /* % of the base time */ \
    PARAMETER(tm_hard_limit_percent,               600,   200,   800) /* % of the base time */ \
    PARAMETER(tm_max_clock_percent,                 70,    40,    85) /* % of the remaining time, at most */ \
    PARAMETER(tm_forced_move_depth,                  6,     1,    10) /* plies searched if there is only one move */ \
    \
    /* From scaling_min_depth, the soft limit is multiplied by four factors:
         best-move stability  base_percent - step_percent × (iterations with the same best move)
         node fraction        linear in the best move's fraction of the nodes, from `low` at 0 to `high` at 1
         score drop           1 + (average score - score) / drop_divisor
         drop since last move 1 + (our last move's score - score) / last_move_drop_divisor */ \
    PARAMETER(tm_scaling_min_depth,                  6,     3,    10) /* plies */ \
    PARAMETER(tm_stability_base_percent,           136,   100,   250) /* % */ \
    PARAMETER(tm_stability_step_percent,             7,     0,    12) /* % per iteration */ \
    PARAMETER(tm_max_stability,                      7,     3,     8) /* iterations counted, at most */ \
    PARAMETER(tm_low_node_fraction_percent,        215,   150,   300) /* % */ \
    PARAMETER(tm_high_node_fraction_percent,        59,    30,   100) /* % */ \
    PARAMETER(tm_score_drop_divisor,               138,    50,   500) /* cp */ \
    PARAMETER(tm_max_score_drop,                    60,     0,   150) /* cp counted, at most */ \
    PARAMETER(tm_max_score_rise,                    15,     0,    40) /* cp counted, at most */ \
    PARAMETER(tm_last_move_drop_divisor,           125,    50,   500) /* cp */ \
    PARAMETER(tm_max_last_move_rise,                30,     0,    45) /* cp counted, at most */ \
    \
    /* Thread voting. The weight of a thread's vote is
       (its score - the lowest score of any thread + base) × its depth. */ \
    PARAMETER(thread_vote_base,                     12,     1,    50) /* cp */
// clang-format on

namespace buddhichal::search::tuned {

#ifdef BUDDHICHAL_TUNE
#define BUDDHICHAL_FIXED_UNLESS_TUNING
#else
#define BUDDHICHAL_FIXED_UNLESS_TUNING constexpr
#endif

#define BUDDHICHAL_DEFINE_PARAMETER(name, value, min, max)  \
    inline BUDDHICHAL_FIXED_UNLESS_TUNING int name = value; \
    static_assert((min) <= (value) && (value) <= (max));
BUDDHICHAL_SEARCH_PARAMETERS(BUDDHICHAL_DEFINE_PARAMETER)
#undef BUDDHICHAL_DEFINE_PARAMETER

}  // namespace buddhichal::search::tuned
