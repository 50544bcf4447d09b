#pragma once

#include <cstdint>

namespace buddhichal::eval {

/// One value for each neuron, aligned to 64 bytes.
using Row = const std::int16_t*;

/// The network's arithmetic for one instruction set. Sums wrap around, so that every set gives
/// exactly the same result on any weights.
struct Kernels {
    const char* name;

    void (*add_rows)(std::int16_t* out, Row start, const Row* rows, int row_count, int width);
    void (*move_piece)(std::int16_t* out, Row start, Row added, Row removed, int width);
    void (*capture_piece)(std::int16_t* out, Row start, Row added, Row removed, Row captured, int width);

    /// The dot product of both activated accumulators with `2 * width` weights.
    std::int32_t (*output)(Row ours, Row theirs, Row weights, int width);
};

extern const Kernels scalar_kernels;
extern const Kernels avx2_kernels;    ///< On x86-64 only.
extern const Kernels avx512_kernels;  ///< On x86-64 only.
extern const Kernels neon_kernels;    ///< On 64-bit ARM only.

}  // namespace buddhichal::eval
