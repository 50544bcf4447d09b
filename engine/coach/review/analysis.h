#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "chess/pgn/pgn_game.h"
#include "coach/review/evaluation.h"
#include "play/human/policy/person.h"
#include "play/player/player.h"

namespace buddhichal::review {

/// Raise this whenever a change to the search or to the review changes an analysis, so that cached ones are not reused.
inline constexpr int analysis_version = 5;

/// An extra search that helps to explain a mistake, such as one after a null move to find a threat.
struct Probe {
    std::vector<Move> moves{};  ///< Played from the position before the mistake. `Move::none()` is a null move.
    Evaluation evaluation{};
    std::vector<Move> line{};  ///< The PV after `moves`.
};

/// The human model's probability that `person` plays an acceptable move.
struct HumanPrediction {
    human::Person person{};
    double probability = 0;
};

/// The search result for one position of a game.
struct PlyAnalysis {
    Evaluation evaluation{};
    std::vector<Move> line{};   ///< The PV. Empty if the game is over.
    bool is_only_move = false;  ///< The best move was played, is hard to find, and all others are much worse.

    // The rest is set only where the move played gets a mark.
    std::vector<Probe> probes{};
    std::vector<Move> acceptable_moves{};         ///< The best move, and other likely moves that would get no mark.
    std::optional<HumanPrediction> prediction{};  ///< Set by `update_predictions`.
};

/// One entry for each position of the main line. Computing it is the slow part of a review.
using GameAnalysis = std::vector<PlyAnalysis>;

inline constexpr std::uint64_t default_nodes = 100'000;

/// Receives the number of positions analysed so far, and their total.
using ProgressCallback = std::function<void(std::size_t done, std::size_t total)>;

/// Analyses the game on the calling thread. Each position of a very short game is searched with `nodes` nodes. In a
/// longer game it gets a fraction of that, which is larger where a move's mark is in doubt. Sets `player` to full
/// strength and clears its search state first. Fails if `signals` stops it.
Result<GameAnalysis> analyse_game(const notation::PgnGame& game, player::Player& player,
                                  std::uint64_t nodes = default_nodes,
                                  const search::Signals& signals = search::Signals(),
                                  const ProgressCallback& progress = {});

/// Like `analyse_game`, but searches only the positions before and after the last move, both with the full `nodes`.
/// The earlier moves serve as history, and their entries are empty. The game must have a move.
Result<GameAnalysis> analyse_last_move(const notation::PgnGame& game, player::Player& player,
                                       std::uint64_t nodes = default_nodes,
                                       const search::Signals& signals = search::Signals());

}  // namespace buddhichal::review
