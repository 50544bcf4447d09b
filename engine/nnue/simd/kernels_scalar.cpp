// The plain statement of what every kernel computes.

#include <algorithm>
#include <array>
#include <span>

#include "nnue/quantisation.h"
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

int activate(int value) {
    const int clipped = std::clamp(value, 0, accumulator_scale) << activation_shift;
    return (clipped * clipped + (1 << 14)) >> 15;
}

std::uint32_t weigh(Row values, Row weights, int count) {
    std::uint32_t sum = 0;
    for (int i = 0; i < count; ++i) sum += static_cast<std::uint32_t>(activate(values[i]) * weights[i]);
    return sum;
}

std::uint32_t share_of(const SideInputs& side, const SideInputs& opponent, Row motif_weights, Row weights, int width) {
    std::array<std::int16_t, motif_neurons> sums{};
    std::copy_n(side.accumulator, motif_neurons, sums.begin());
    const auto add_motifs = [&](const SideInputs& owner, Row first_row) {
        for (const std::ptrdiff_t motif : std::span(owner.motifs, owner.motifs + owner.motif_count)) {
            const Row row = first_row + motif * motif_row_size;
            for (std::size_t i = 0; i < sums.size(); ++i) sums[i] = static_cast<std::int16_t>(sums[i] + row[i]);
        }
    };
    add_motifs(side, motif_weights);
    add_motifs(opponent, motif_weights + motif_neurons);
    return weigh(sums.data(), weights, motif_neurons) +
           weigh(side.accumulator + motif_neurons, weights + motif_neurons, width - motif_neurons);
}

std::int32_t output(const SideInputs& ours, const SideInputs& theirs, Row motif_weights, Row weights, int width) {
    return static_cast<std::int32_t>(share_of(ours, theirs, motif_weights, weights, width) +
                                     share_of(theirs, ours, motif_weights, weights + width, width));
}

}  // namespace

const Kernels scalar_kernels{"scalar", add_rows, move_piece, capture_piece, output};

}  // namespace buddhichal::nnue
