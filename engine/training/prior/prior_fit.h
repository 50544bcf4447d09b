#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "search/prior/glance.h"
#include "search/prior/move_prior.h"
#include "training/datagen/game_record.h"

namespace buddhichal::training {

/// How well a prior foresaw the moves that were played.
struct PriorRecord {
    std::uint64_t choices = 0;
    std::uint64_t hits = 0;  ///< The move was its likeliest.
    double surprise = 0;     ///< In bits, over all choices.
};

/// Fits the search's move prior to the quiet moves of games, one by one, so that its memory does not grow with them.
class PriorFit {
public:
    PriorFit();

    /// Each move is foreseen before it is learnt, so the record is that of moves not yet seen.
    void learn(const GameRecord& game, PriorRecord& record);

    search::prior::Weights weights() const;

private:
    using Neurons = std::array<float, search::prior::width>;

    static constexpr std::size_t inputs_per_move =
        (sizeof(search::prior::PositionInputs) + sizeof(search::prior::PieceInputs) +
         sizeof(search::prior::MoveInputs)) /
        sizeof(Input);

    struct Option {
        Move move;
        std::array<Input, inputs_per_move> inputs;
        Neurons sums;
        float odds;
    };

    void list_options(const Position& position);
    void weigh(Option& option) const;
    void learn_choice(const Position& position, Move played, PriorRecord& record);
    void descend(const Option& option, float error);

    std::vector<Neurons> rows_;
    std::vector<float> squared_errors_;  ///< For each row, as in AdaGrad.
    std::vector<Option> options_;
};

inline constexpr std::string_view prior_source_heading =
    "// Written by buddhichal-train prior: a row for each input.\n";

/// As `search/prior/weights.inc` holds them.
std::string to_source(const search::prior::Weights& weights);

}  // namespace buddhichal::training
