#pragma once

#include <cstdint>
#include <cstdlib>

#include "base/fixed_list.h"
#include "chess/move.h"
#include "syzygy/wdl.h"

namespace buddhichal::search {

/// The network's centipawns for the side to move, or a mate counted in plies from the root.
using Score = int;

inline constexpr int deepest_ply = 128;

inline constexpr Score draw_score = 0;
inline constexpr Score mate_score = 32'000;
inline constexpr Score infinite_score = mate_score + 1;
inline constexpr Score no_score = -infinite_score - 1;

/// A mate that was stored at one ply and found at a later one can lie beyond `deepest_ply`.
inline constexpr Score slowest_mate = mate_score - 1000;

/// Above every evaluation, and below every mate.
inline constexpr Score tablebase_win = 25'000;

constexpr Score tablebase_score(syzygy::Wdl wdl, int ply) {
    if (wdl == syzygy::Wdl::Win) return tablebase_win - ply;
    return wdl == syzygy::Wdl::Loss ? ply - tablebase_win : draw_score;
}

constexpr Score mate_at(int ply) {
    return mate_score - ply;
}
constexpr Score mated_at(int ply) {
    return ply - mate_score;
}
constexpr bool is_win(Score score) {
    return score >= slowest_mate;
}
constexpr bool is_loss(Score score) {
    return score <= -slowest_mate;
}
constexpr bool is_decisive(Score score) {
    return is_win(score) || is_loss(score);
}
inline int plies_to_mate(Score score) {
    return mate_score - std::abs(score);
}

/// The shallower a search, the less of its lead over beta is believed. Without one, that is half.
constexpr Score tempered(Score score, Score beta, int depth = 1) {
    return score <= beta || is_decisive(score) || is_decisive(beta) ? score : (score * depth + beta) / (depth + 1);
}

/// How a score relates to the true one.
enum class Bound : std::uint8_t { None, Upper, Lower, Exact };

/// Whether a score with this bound settles on which side of `threshold` the true one lies.
constexpr bool settles(Bound bound, Score score, Score threshold) {
    return bound == Bound::Exact || bound == (score >= threshold ? Bound::Lower : Bound::Upper);
}

using Variation = FixedList<Move, deepest_ply>;

/// A line of play from the root, and what it is worth.
struct ScoredLine {
    Score score = no_score;
    Bound bound = Bound::None;
    Variation moves;
};

}  // namespace buddhichal::search
