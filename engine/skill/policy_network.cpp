#include "skill/policy_network.h"

#include <algorithm>
#include <cmath>

#include "base/floats.h"

namespace buddhichal::skill {

PolicyNetwork::WideLayer PolicyNetwork::add_inputs(std::span<const Input> inputs, WideLayer sums) const {
    for (const Input input : inputs) add_scaled<wide>(sums.data(), &weights[input_row(input)], 1);
    return sums;
}

PolicyNetwork::Activations PolicyNetwork::forward(const WideLayer& position_sums,
                                                  std::span<const Input> move_inputs) const {
    WideLayer first = add_inputs(move_inputs, position_sums);
    for (float& value : first) value = std::max(value, 0.0F);

    NarrowLayer second{};
    std::copy_n(&weights[narrow_biases], narrow, second.begin());
    for (std::size_t neuron = 0; neuron < wide; ++neuron) {
        add_scaled<narrow>(second.data(), &weights[narrow_row(neuron)], first[neuron]);
    }
    for (float& value : second) value = std::max(value, 0.0F);

    return {first, second,
            dot<wide>(first.data(), &weights[wide_outputs]) + dot<narrow>(second.data(), &weights[narrow_outputs])};
}

void softmax(std::span<float> logits) {
    const float highest = *std::ranges::max_element(logits);
    float total = 0;
    for (float& value : logits) {
        value = std::exp(value - highest);
        total += value;
    }
    for (float& value : logits) value /= total;
}

}  // namespace buddhichal::skill
