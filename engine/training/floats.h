#pragma once

#include <cstddef>
#include <cstring>

namespace buddhichal::training {

#if defined(__AVX512F__)
inline constexpr std::size_t float_lanes = 16;
#elif defined(__AVX__)
inline constexpr std::size_t float_lanes = 8;
#else
inline constexpr std::size_t float_lanes = 4;
#endif

/// As many floats as one vector instruction takes, with the usual operators.
using Floats [[gnu::vector_size(float_lanes * sizeof(float))]] = float;

inline Floats load(const float* values) {
    Floats vector;
    std::memcpy(&vector, values, sizeof vector);
    return vector;
}

inline void add_to(float* values, Floats addend) {
    const Floats sum = load(values) + addend;
    std::memcpy(values, &sum, sizeof sum);
}

inline float sum_of(Floats vector) {
    float sum = 0;
    for (std::size_t lane = 0; lane < float_lanes; ++lane) sum += vector[lane];
    return sum;
}

}  // namespace buddhichal::training
