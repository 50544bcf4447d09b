#include "training/prior/prior_fit.h"

#include <fmt/ranges.h>
#include <algorithm>
#include <cmath>

#include "base/random.h"

namespace buddhichal::training {
namespace {

namespace prior = search::prior;

constexpr float learning_rate = 0.04F;
constexpr double largest_first_weight = 0.06;

/// Moves that were all but ruled out, and rightly, are not worth a step.
constexpr float least_error = 0.003F;

/// Beyond this, any move will do.
constexpr int highest_open_score = 700;

constexpr float largest_logit = float{prior::largest_logit} / prior::one_bit;

/// Then no sum of inputs can overflow 16 bits.
constexpr float largest_weight = 3;

float sign_of(std::size_t neuron) {
    return neuron < prior::width / 2 ? 1 : -1;
}

}  // namespace

PriorFit::PriorFit() : rows_(prior::input_count), squared_errors_(prior::input_count, 1) {
    Random random(1);
    for (Neurons& row : rows_) {
        for (float& weight : row) weight = static_cast<float>((2 * random.fraction() - 1) * largest_first_weight);
    }
}

void PriorFit::learn(const GameRecord& game, PriorRecord& record) {
    game.replay([&](const Position& position, std::size_t ply) {
        const auto [move, score] = game.moves[ply];
        if (!position.is_noisy(move) && std::abs(score) <= highest_open_score) learn_choice(position, move, record);
    });
}

void PriorFit::list_options(const Position& position) {
    const AttackMaps maps(position.board());
    const prior::Glance glance(position, maps);
    Option option{};
    const auto piece_part = std::ranges::copy(glance.position_inputs(), option.inputs.begin()).out;
    options_.clear();
    glance.for_each_move([&](const prior::PieceInputs& inputs) { std::ranges::copy(inputs, piece_part); },
                         [&](Move move, const prior::MoveInputs& inputs) {
                             option.move = move;
                             std::ranges::copy_backward(inputs, option.inputs.end());
                             options_.push_back(option);
                         });
}

void PriorFit::weigh(Option& option) const {
    for (const Input input : option.inputs) {
        for (std::size_t i = 0; i < prior::width; ++i) option.sums[i] += rows_[input][i];
    }
    float logit = 0;
    for (std::size_t i = 0; i < prior::width; ++i) logit += sign_of(i) * std::max(option.sums[i], 0.0F);
    option.odds = std::exp2(std::clamp(logit, -largest_logit, largest_logit));
}

void PriorFit::learn_choice(const Position& position, Move played, PriorRecord& record) {
    list_options(position);
    float total = 0;
    for (Option& option : options_) {
        weigh(option);
        total += option.odds;
    }

    ++record.choices;
    record.hits += std::ranges::max_element(options_, {}, &Option::odds)->move == played;
    for (const Option& option : options_) {
        const float chance = option.odds / total;
        if (option.move == played) record.surprise -= static_cast<double>(std::log2(chance));
        const float error = option.move == played ? chance - 1 : chance;
        if (std::abs(error) >= least_error) descend(option, error);
    }
}

void PriorFit::descend(const Option& option, float error) {
    Neurons slopes{};
    for (std::size_t i = 0; i < prior::width; ++i) slopes[i] = option.sums[i] > 0 ? error * sign_of(i) : 0;
    for (const Input input : option.inputs) {
        squared_errors_[input] += error * error;
        const float rate = learning_rate / std::sqrt(squared_errors_[input]);
        for (std::size_t i = 0; i < prior::width; ++i) rows_[input][i] -= rate * slopes[i];
    }
}

prior::Weights PriorFit::weights() const {
    prior::Weights weights{};
    for (std::size_t input = 0; input < rows_.size(); ++input) {
        // An input that never came up keeps its random start, which is no knowledge.
        if (squared_errors_[input] == 1) continue;
        std::ranges::transform(rows_[input], weights[input].begin(), [](float weight) {
            return static_cast<std::int16_t>(
                std::lround(std::clamp(weight, -largest_weight, largest_weight) * prior::one_bit));
        });
    }
    return weights;
}

std::string to_source(const prior::Weights& weights) {
    std::string source(prior_source_heading);
    for (const prior::Neurons& row : weights) {
        source += row == prior::Neurons{} ? "{},\n" : fmt::format("{{{}}},\n", fmt::join(row, ","));
    }
    return source;
}

}  // namespace buddhichal::training
