// The plain statement of what every kernel computes.

#include <algorithm>
#include <array>
#include <span>

#include "nnue/quantisation.h"
#include "nnue/second_layer.h"
#include "nnue/simd/kernels.h"

namespace buddhichal::nnue {
namespace {

void add_rows(std::int16_t* out, Row start, const Row* rows, int row_count, int width) {
    for (int i = 0; i < width; ++i) out[i] = start[i];
    for (int row = 0; row < row_count; ++row) {
        for (int i = 0; i < width; ++i) out[i] = static_cast<std::int16_t>(out[i] + rows[row][i]);
    }
}

void move_piece(std::int16_t* out, Row start, Row added, Row removed, int width) {
    for (int i = 0; i < width; ++i) out[i] = static_cast<std::int16_t>(start[i] + added[i] - removed[i]);
}

void capture_piece(std::int16_t* out, Row start, Row added, Row removed, Row captured, int width) {
    for (int i = 0; i < width; ++i) out[i] = static_cast<std::int16_t>(start[i] + added[i] - removed[i] - captured[i]);
}

std::uint32_t weigh(Row values, Row weights, int count) {
    std::uint32_t sum = 0;
    for (int i = 0; i < count; ++i) sum += static_cast<std::uint32_t>(activate(values[i]) * weights[i]);
    return sum;
}

/// `sums` are the side's neurons that hear of motifs.
void add_motifs(const SideInputs& side, const SideInputs& opponent, Row weights, std::span<std::int16_t> sums) {
    std::copy_n(side.accumulator, motif_neurons, sums.begin());
    const auto add_those_of = [&](const SideInputs& owner, Row first_row) {
        for (const std::ptrdiff_t motif : std::span(owner.motifs, owner.motifs + owner.motif_count)) {
            const Row row = first_row + motif * motif_row_size;
            for (std::size_t i = 0; i < motif_neurons; ++i) sums[i] = static_cast<std::int16_t>(sums[i] + row[i]);
        }
    };
    add_those_of(side, weights);
    add_those_of(opponent, weights + motif_neurons);
}

LayerSums output(const SideInputs& ours, const SideInputs& theirs, const OutputWeights& weights, int width) {
    std::array<std::int16_t, second_inputs> inputs{};
    const auto our_inputs = std::span(inputs).first(motif_neurons);
    const auto their_inputs = std::span(inputs).last(motif_neurons);
    add_motifs(ours, theirs, weights.motifs, our_inputs);
    add_motifs(theirs, ours, weights.motifs, their_inputs);

    const auto share_of = [&](const SideInputs& side, Row with_motifs, Row row) {
        return weigh(with_motifs, row, motif_neurons) +
               weigh(side.accumulator + motif_neurons, row + motif_neurons, width - motif_neurons);
    };
    const std::uint32_t total = share_of(ours, our_inputs.data(), weights.output) +
                                share_of(theirs, their_inputs.data(), weights.output + width);

    std::array<std::uint32_t, second_neurons> totals{};
    for (std::size_t input = 0; input < second_inputs; ++input) {
        const int activation = activate(inputs[input]);
        for (std::size_t neuron = 0; neuron < second_neurons; ++neuron)
            totals[neuron] +=
                static_cast<std::uint32_t>(activation * weights.second[second_weight_index(input, neuron)]);
    }
    LayerSums sums{static_cast<std::int32_t>(total), {}};
    std::ranges::transform(totals, sums.second, [](std::uint32_t sum) { return static_cast<std::int32_t>(sum); });
    return sums;
}

}  // namespace

const Kernels scalar_kernels{"scalar", add_rows, move_piece, capture_piece, output};

}  // namespace buddhichal::nnue
