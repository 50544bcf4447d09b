#include <arm_neon.h>

#include "nnue/quantisation.h"
#include "nnue/simd/vector_kernels.h"

namespace buddhichal::nnue {
namespace {

struct Neon {
    using Shorts = uint16x8_t;
    using Ints = uint32x4_t;

    static Ints weigh_activations(Shorts values, Shorts weights) {
        const int16x8_t positive = vmaxq_s16(vreinterpretq_s16_u16(values), vdupq_n_s16(0));
        const int16x8_t shifted = vshlq_n_s16(vminq_s16(positive, vdupq_n_s16(accumulator_scale)), activation_shift);
        const int16x8_t squared = vqrdmulhq_s16(shifted, shifted);
        const int16x8_t factors = vreinterpretq_s16_u16(weights);
        const int32x4_t low_products = vmull_s16(vget_low_s16(squared), vget_low_s16(factors));
        return vreinterpretq_u32_s32(vmlal_high_s16(low_products, squared, factors));
    }
};

}  // namespace

constexpr Kernels neon_kernels = VectorKernels<Neon>::named("NEON");

}  // namespace buddhichal::nnue
