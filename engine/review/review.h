#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "notation/pgn_game.h"
#include "player/player.h"

namespace buddhichal::review {

/// A position's worth to White.
struct Evaluation {
    int centipawns = 0;               ///< Within ±`decisive_centipawns`, which is what a mate counts as.
    std::optional<int> mate_moves{};  ///< Negative if Black mates, and 0 once either has.

    /// The share of a point that White may expect, from 0 to 1.
    double expectation() const;
};

inline constexpr int decisive_centipawns = 10'000;

/// As in an [%eval] comment: "0.35", "-1.20" or "#-3".
std::string to_text(const Evaluation& evaluation);

enum class Mark { None, Inaccuracy, Mistake, Blunder };

/// Such as "Blunder".
std::string_view name_of(Mark mark);
/// Such as "??".
std::string_view symbol_of(Mark mark);

/// By the share of a point that a move gave away.
Mark mark_for(double loss);

struct ReviewedMove {
    Position position{};  ///< Before the move.
    Move move = Move::none();
    Evaluation before{};
    Evaluation after{};
    Mark mark = Mark::None;
    std::vector<Move> better_line{};  ///< Only for a marked move, which it replaces.
};

/// Such as "12... Nf6??".
std::string to_text(const ReviewedMove& move);
/// Such as "12... Be7 13. O-O d6".
std::string better_line_text(const ReviewedMove& move);

struct Summary {
    int moves = 0;
    int inaccuracies = 0;
    int mistakes = 0;
    int blunders = 0;
    int average_loss = 0;  ///< In centipawns. Leads of over ten pawns count as ten.
};

struct Review {
    std::vector<ReviewedMove> moves;  ///< One for each move of the main line.

    Summary summary(Color color) const;
};

inline constexpr std::uint64_t default_nodes = 200'000;

/// Hears how many of the positions are done.
using Progress = std::function<void(std::size_t done, std::size_t total)>;

/// Searches each position for so many nodes, on the calling thread. The player may come from any other
/// work: it is set to full strength, and its memory is cleared. Fails if the signals stop it.
Result<Review> review_game(const notation::PgnGame& game, player::Player& player, std::uint64_t nodes = default_nodes,
                           const search::Signals& signals = search::Signals(), const Progress& progress = {});

}  // namespace buddhichal::review
