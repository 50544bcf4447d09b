#pragma once

// Each file that includes this is compiled for its own instruction set. It must call no shared inline
// function, such as the standard library's: the linker might keep that copy for the whole program.

#include <cstddef>

#include "nnue/simd/kernels.h"

namespace buddhichal::nnue {

/// The kernels in terms of `Isa`, which supplies the vector types, and the two steps that the compiler's own vector
/// operators cannot express: `activate`, and `multiply_pairs`, which adds up the products of neighbouring lanes.
template <typename Isa>
class VectorKernels {
public:
    static constexpr Kernels named(const char* name) { return {name, add_rows, move_piece, capture_piece, output}; }

private:
    using Shorts = typename Isa::Shorts;
    using Ints = typename Isa::Ints;

    static constexpr int lanes = sizeof(Shorts) / sizeof(std::int16_t);
    static constexpr int motif_vectors = motif_neurons / lanes;

    static Shorts load(Row values) {
        Shorts vector;
        __builtin_memcpy(&vector, values, sizeof vector);
        return vector;
    }
    static void store(std::int16_t* values, Shorts vector) { __builtin_memcpy(values, &vector, sizeof vector); }

    static void add_rows(std::int16_t* out, Row start, const Row* rows, int row_count, int width) {
        for (int i = 0; i < width; i += lanes) {
            Shorts sum = load(start + i);
            for (int row = 0; row < row_count; ++row) sum += load(rows[row] + i);
            store(out + i, sum);
        }
    }

    static void move_piece(std::int16_t* out, Row start, Row added, Row removed, int width) {
        for (int i = 0; i < width; i += lanes) store(out + i, load(start + i) + load(added + i) - load(removed + i));
    }

    static void capture_piece(std::int16_t* out, Row start, Row added, Row removed, Row captured, int width) {
        for (int i = 0; i < width; i += lanes) {
            store(out + i, load(start + i) + load(added + i) - load(removed + i) - load(captured + i));
        }
    }

    /// The neurons of one side that hear of motifs. They stay in registers while all motifs are added.
    struct MotifSums {
        // NOLINTNEXTLINE(modernize-avoid-c-arrays): the standard library may not be called.
        Shorts vectors[std::size_t{motif_vectors}];

        void add(Row row) {
            for (std::ptrdiff_t index = 0; index < motif_vectors; ++index) vectors[index] += load(row + index * lanes);
        }
    };

    static void add_motifs(const SideInputs& side, Row weights, MotifSums& own, MotifSums& opposing) {
        for (int index = 0; index < side.motif_count; ++index) {
            const Row row = weights + std::ptrdiff_t{side.motifs[index]} * motif_row_size;
            own.add(row);
            opposing.add(row + motif_neurons);
        }
    }

    /// Each pair of inputs is spread over a vector, to meet its weights for many neurons at once.
    static void weigh_for_second_layer(Row inputs, Row weights, LayerSums& sums) {
        constexpr std::size_t vector_count = 2 * second_neurons / lanes;
        Ints totals[vector_count]{};  // NOLINT(modernize-avoid-c-arrays)
        for (std::ptrdiff_t input = 0; input < second_inputs; input += 2) {
            std::uint32_t pair = 0;
            __builtin_memcpy(&pair, inputs + input, sizeof pair);
            const auto pairs = __builtin_bit_cast(Shorts, Ints{} + pair);
            for (Ints& total : totals) {
                total += Isa::multiply_pairs(pairs, load(weights));
                weights += lanes;
            }
        }
        __builtin_memcpy(sums.second, totals, sizeof totals);
    }

    static LayerSums output(const SideInputs& ours, const SideInputs& theirs, const OutputWeights& weights, int width) {
        Ints totals{};
        const auto weigh = [&](int neuron, Shorts our_activations, Shorts their_activations) {
            totals += Isa::multiply_pairs(our_activations, load(weights.output + neuron)) +
                      Isa::multiply_pairs(their_activations, load(weights.output + width + neuron));
        };

        MotifSums our_sums{};
        MotifSums their_sums{};
        add_motifs(ours, weights.motifs, our_sums, their_sums);
        add_motifs(theirs, weights.motifs, their_sums, our_sums);
        our_sums.add(ours.accumulator);
        their_sums.add(theirs.accumulator);
        alignas(Shorts) std::int16_t activations[second_inputs];  // NOLINT(modernize-avoid-c-arrays)
        for (int index = 0; index < motif_vectors; ++index) {
            const int neuron = index * lanes;
            store(activations + neuron, Isa::activate(our_sums.vectors[index]));
            store(activations + motif_neurons + neuron, Isa::activate(their_sums.vectors[index]));
            weigh(neuron, load(activations + neuron), load(activations + motif_neurons + neuron));
        }
        for (int i = motif_neurons; i < width; i += lanes) {
            weigh(i, Isa::activate(load(ours.accumulator + i)), Isa::activate(load(theirs.accumulator + i)));
        }

        std::uint32_t total = 0;
        for (int lane = 0; lane < lanes / 2; ++lane) total += totals[lane];
        LayerSums sums{static_cast<std::int32_t>(total), {}};
        weigh_for_second_layer(activations, weights.second, sums);
        return sums;
    }
};

}  // namespace buddhichal::nnue
