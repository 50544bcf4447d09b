#include "training/policy/choice_gradient.h"

#include <algorithm>
#include <cmath>

#include "base/floats.h"

namespace buddhichal::training {
namespace {

using skill::ChoiceNetwork;
constexpr std::size_t wide = ChoiceNetwork::wide;
constexpr std::size_t narrow = ChoiceNetwork::narrow;

/// Most moves are plainly unlikely, and passing over them halves the work.
constexpr float least_chance = 0.002F;

/// Adds the gradient of all but the input rows, and returns that of the wide layer's sums.
ChoiceNetwork::WideLayer propagate_back(std::span<const float> weights, const ChoiceNetwork::Activations& seen,
                                        float error, std::span<float> gradient) {
    add_scaled<wide>(&gradient[ChoiceNetwork::wide_outputs], seen.first.data(), error);
    add_scaled<narrow>(&gradient[ChoiceNetwork::narrow_outputs], seen.second.data(), error);

    ChoiceNetwork::NarrowLayer second{};
    for (std::size_t neuron = 0; neuron < narrow; ++neuron) {
        second[neuron] = seen.second[neuron] > 0 ? error * weights[ChoiceNetwork::narrow_outputs + neuron] : 0;
    }
    add_scaled<narrow>(&gradient[ChoiceNetwork::narrow_biases], second.data(), 1);

    ChoiceNetwork::WideLayer first{};
    for (std::size_t neuron = 0; neuron < wide; ++neuron) {
        if (seen.first[neuron] == 0) continue;
        const std::size_t row = ChoiceNetwork::narrow_row(neuron);
        add_scaled<narrow>(&gradient[row], second.data(), seen.first[neuron]);
        first[neuron] =
            dot<narrow>(&weights[row], second.data()) + error * weights[ChoiceNetwork::wide_outputs + neuron];
    }
    return first;
}

void add_to_rows(std::span<const Input> inputs, const ChoiceNetwork::WideLayer& slopes, std::span<float> gradient) {
    for (const Input input : inputs) {
        add_scaled<wide>(&gradient[ChoiceNetwork::input_row(input)], slopes.data(), 1);
    }
}

/// What is left must add up to 1 again, or every step would push all appeals the same way, without end.
void drop_unlikely_moves(std::span<float> chances, std::size_t played) {
    float kept = 0;
    for (std::size_t move = 0; move < chances.size(); ++move) {
        if (chances[move] < least_chance && move != played) chances[move] = 0;
        kept += chances[move];
    }
    for (float& chance : chances) chance /= kept;
}

}  // namespace

ChoiceSample::ChoiceSample(const Timeline& timeline, skill::Person person, Move played) {
    const skill::Observer observer(timeline);
    observer.describe_position(person, inputs_);
    ends_.push_back(static_cast<std::uint16_t>(inputs_.size()));
    for (const Move move : legal_moves(timeline.position())) {
        if (move == played) played_ = move_count();
        observer.describe_move(move, inputs_);
        ends_.push_back(static_cast<std::uint16_t>(inputs_.size()));
    }
    inputs_.shrink_to_fit();
}

ChoiceScore score_choice(const ChoiceNetwork& network, const ChoiceSample& sample, std::span<float> gradient) {
    const auto position_sums = network.add_inputs(sample.position());
    std::vector<ChoiceNetwork::Activations> activations;
    activations.reserve(sample.move_count());
    std::vector<float> chances(sample.move_count());
    for (std::size_t move = 0; move < chances.size(); ++move) {
        chances[move] = activations.emplace_back(network.judge(position_sums, sample.move(move))).appeal;
    }
    skill::softmax(chances);
    const auto likeliest = static_cast<std::size_t>(std::ranges::max_element(chances) - chances.begin());
    const ChoiceScore score{-std::log(std::max(chances[sample.played()], 1e-12F)),
                            likeliest == sample.played() ? 1.0 : 0.0};
    if (gradient.empty()) return score;

    drop_unlikely_moves(chances, sample.played());
    ChoiceNetwork::WideLayer position_slopes{};
    for (std::size_t move = 0; move < chances.size(); ++move) {
        const float error = chances[move] - (move == sample.played() ? 1.0F : 0.0F);
        if (error == 0) continue;
        const auto slopes = propagate_back(network.weights, activations[move], error, gradient);
        add_to_rows(sample.move(move), slopes, gradient);
        add_scaled<wide>(position_slopes.data(), slopes.data(), 1);
    }
    add_to_rows(sample.position(), position_slopes, gradient);
    return score;
}

}  // namespace buddhichal::training
