#pragma once

// Each file that includes this is compiled for its own instruction set. It must call no shared inline
// function, such as the standard library's: the linker might keep that copy for the whole program.

#include <cstddef>

#include "nnue/simd/kernels.h"

namespace buddhichal::nnue {

/// The kernels in terms of `Isa`, which supplies the vector types and `weigh_activations`: the step that
/// the compiler's own vector operators cannot express.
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

    static std::int32_t output(const SideInputs& ours, const SideInputs& theirs, Row motif_weights, Row weights,
                               int width) {
        Ints sums{};
        const auto weigh = [&](int neuron, Shorts our_values, Shorts their_values) {
            sums += Isa::weigh_activations(our_values, load(weights + neuron)) +
                    Isa::weigh_activations(their_values, load(weights + width + neuron));
        };
        for (int i = motif_neurons; i < width; i += lanes) {
            weigh(i, load(ours.accumulator + i), load(theirs.accumulator + i));
        }

        MotifSums our_sums{};
        MotifSums their_sums{};
        add_motifs(ours, motif_weights, our_sums, their_sums);
        add_motifs(theirs, motif_weights, their_sums, our_sums);
        our_sums.add(ours.accumulator);
        their_sums.add(theirs.accumulator);
        for (int index = 0; index < motif_vectors; ++index) {
            weigh(index * lanes, our_sums.vectors[index], their_sums.vectors[index]);
        }

        std::uint32_t sum = 0;
        for (int lane = 0; lane < lanes / 2; ++lane) sum += sums[lane];
        return static_cast<std::int32_t>(sum);
    }
};

}  // namespace buddhichal::nnue
