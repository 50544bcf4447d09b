#include "training/policy/policy_gradient.h"

#include <algorithm>
#include <cmath>

#include "base/floats.h"

namespace buddhichal::training {
namespace {

using skill::PolicyNetwork;
constexpr std::size_t wide = PolicyNetwork::wide;
constexpr std::size_t narrow = PolicyNetwork::narrow;

/// Most moves are plainly unlikely, and passing over them halves the work.
constexpr float least_probability = 0.002F;

/// Adds the gradient of all but the input rows, and returns that of the wide layer's sums.
PolicyNetwork::WideLayer propagate_back(std::span<const float> weights, const PolicyNetwork::Activations& seen,
                                        float error, std::span<float> gradient) {
    add_scaled<wide>(&gradient[PolicyNetwork::wide_outputs], seen.first.data(), error);
    add_scaled<narrow>(&gradient[PolicyNetwork::narrow_outputs], seen.second.data(), error);

    PolicyNetwork::NarrowLayer second{};
    for (std::size_t neuron = 0; neuron < narrow; ++neuron) {
        second[neuron] = seen.second[neuron] > 0 ? error * weights[PolicyNetwork::narrow_outputs + neuron] : 0;
    }
    add_scaled<narrow>(&gradient[PolicyNetwork::narrow_biases], second.data(), 1);

    PolicyNetwork::WideLayer first{};
    for (std::size_t neuron = 0; neuron < wide; ++neuron) {
        if (seen.first[neuron] == 0) continue;
        const std::size_t row = PolicyNetwork::narrow_row(neuron);
        add_scaled<narrow>(&gradient[row], second.data(), seen.first[neuron]);
        first[neuron] =
            dot<narrow>(&weights[row], second.data()) + error * weights[PolicyNetwork::wide_outputs + neuron];
    }
    return first;
}

void add_to_rows(std::span<const Input> inputs, const PolicyNetwork::WideLayer& slopes, std::span<float> gradient) {
    for (const Input input : inputs) {
        add_scaled<wide>(&gradient[PolicyNetwork::input_row(input)], slopes.data(), 1);
    }
}

/// What is left must add up to 1 again, or every step would push all logits the same way, without end.
void drop_unlikely_moves(std::span<float> probabilities, std::size_t played) {
    float kept = 0;
    for (std::size_t move = 0; move < probabilities.size(); ++move) {
        if (probabilities[move] < least_probability && move != played) probabilities[move] = 0;
        kept += probabilities[move];
    }
    for (float& probability : probabilities) probability /= kept;
}

}  // namespace

PolicySample::PolicySample(const Timeline& timeline, skill::Person person, Move played) {
    const skill::FeatureExtractor extractor(timeline);
    extractor.describe_position(person, inputs_);
    ends_.push_back(static_cast<std::uint16_t>(inputs_.size()));
    for (const Move move : legal_moves(timeline.position())) {
        if (move == played) played_ = move_count();
        extractor.describe_move(move, inputs_);
        ends_.push_back(static_cast<std::uint16_t>(inputs_.size()));
    }
    inputs_.shrink_to_fit();
}

PolicyScore score_sample(const PolicyNetwork& network, const PolicySample& sample, std::span<float> gradient) {
    const auto position_sums = network.add_inputs(sample.position());
    std::vector<PolicyNetwork::Activations> activations;
    activations.reserve(sample.move_count());
    std::vector<float> probabilities(sample.move_count());
    for (std::size_t move = 0; move < probabilities.size(); ++move) {
        probabilities[move] = activations.emplace_back(network.forward(position_sums, sample.move(move))).logit;
    }
    skill::softmax(probabilities);
    const auto likeliest = static_cast<std::size_t>(std::ranges::max_element(probabilities) - probabilities.begin());
    const PolicyScore score{-std::log(std::max(probabilities[sample.played()], 1e-12F)),
                            likeliest == sample.played() ? 1.0 : 0.0};
    if (gradient.empty()) return score;

    drop_unlikely_moves(probabilities, sample.played());
    PolicyNetwork::WideLayer position_slopes{};
    for (std::size_t move = 0; move < probabilities.size(); ++move) {
        const float error = probabilities[move] - (move == sample.played() ? 1.0F : 0.0F);
        if (error == 0) continue;
        const auto slopes = propagate_back(network.weights, activations[move], error, gradient);
        add_to_rows(sample.move(move), slopes, gradient);
        add_scaled<wide>(position_slopes.data(), slopes.data(), 1);
    }
    add_to_rows(sample.position(), position_slopes, gradient);
    return score;
}

}  // namespace buddhichal::training
