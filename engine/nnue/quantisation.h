#pragma once

namespace buddhichal::nnue {

// The integers that stand for 1.0 at each stage of the network.
inline constexpr int accumulator_scale = 512;
inline constexpr int activation_scale = 2048;
inline constexpr int output_weight_scale = 1024;
inline constexpr int output_scale = activation_scale * output_weight_scale;

/// The trainer keeps weights within this, so that a bias and 32 pieces cannot overflow 16 bits.
/// With motifs on top they could, but only if nearly all weights stood at the same limit.
inline constexpr float largest_weight = 1.9F;

/// The network's output is the log-odds of the expected result. This many centipawns make one unit of it.
inline constexpr int centipawns_per_logit = 256;

/// Squaring is one rounding multiplication, `(x * x + 2^14) >> 15`, of a value shifted left by this.
inline constexpr int activation_shift = 4;
static_assert((accumulator_scale << activation_shift) * (accumulator_scale << activation_shift) >> 15 ==
              activation_scale);

}  // namespace buddhichal::nnue
