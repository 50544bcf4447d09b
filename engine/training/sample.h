#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "training/game_record.h"

namespace buddhichal::training {

/// A position to learn from, turned so that White is to move.
struct Sample {
    Bitboard occupied = 0;
    std::array<std::uint8_t, 16> piece_pairs{};  ///< Four bits for each piece, in the order of the squares.
    float target = 0;                            ///< The share of the point that the network should expect.
    Square our_king = Square::None;
    Square their_king = Square::None;

    /// The position must have at most 32 pieces.
    static Sample of(const Position& position, float target);

    template <typename Visit>
    void for_each_piece(Visit visit) const {
        std::size_t index = 0;
        for (const Square square : SquaresOf(occupied)) {
            visit(static_cast<Piece>(piece_pairs[index / 2] >> (index % 2 * 4) & 15), square);
            ++index;
        }
    }
};

/// What a position's target is made of.
struct TargetBlend {
    /// The share of the game's result. The rest comes from search scores.
    double result_weight = 0;
    /// Each later score counts this much of the one before it, as in TD(λ). 0 uses the position's own alone.
    double foresight = 0.8;
};

/// Quiet and undecided: the network is never asked about positions in the middle of an exchange.
bool is_trainable(const Position& position, ScoredMove played);

std::uint64_t count_trainable(const GameRecord& game);

std::vector<Sample> samples_of(const GameRecord& game, TargetBlend blend);

}  // namespace buddhichal::training
