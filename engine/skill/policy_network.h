#pragma once

#include <array>
#include <cstddef>
#include <span>
#include <vector>

#include "skill/features.h"

namespace buddhichal::skill {

/// Tells how likely a person is to play a move: a softmax over the logits of the legal moves gives the
/// probability of each. The features of the position and of the move add up to a wide layer, which feeds a
/// narrow one, and both feed the output.
struct PolicyNetwork {
    static constexpr std::size_t wide = 96;
    static constexpr std::size_t narrow = 32;
    using WideLayer = std::array<float, wide>;
    using NarrowLayer = std::array<float, narrow>;

    /// After their rectifiers.
    struct Activations {
        WideLayer first;
        NarrowLayer second;
        float logit;
    };

    // All weights lie in one list, so that the optimiser and the file can treat them alike.
    static constexpr std::size_t input_row(std::size_t input) { return input * wide; }
    static constexpr std::size_t narrow_row(std::size_t neuron) { return input_count * wide + neuron * narrow; }
    static constexpr std::size_t narrow_biases = input_count * wide + wide * narrow;
    static constexpr std::size_t narrow_outputs = narrow_biases + narrow;
    static constexpr std::size_t wide_outputs = narrow_outputs + narrow;
    static constexpr std::size_t weight_count = wide_outputs + wide;

    std::vector<float> weights = std::vector<float>(weight_count);

    WideLayer add_inputs(std::span<const Input> inputs, WideLayer sums = {}) const;

    /// `position_sums` comes from `add_inputs`, once for all moves.
    Activations forward(const WideLayer& position_sums, std::span<const Input> move_inputs) const;
};

/// Turns logits into probabilities that add up to 1. There must be at least one.
void softmax(std::span<float> logits);

}  // namespace buddhichal::skill
