#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

namespace buddhichal {

/// The number of one of a network's inputs.
using Input = std::uint16_t;

/// A block of inputs, one for each combination of a few small values. Values outside their range
/// count as its nearer end.
template <int... Sizes>
struct InputBlock {
    static constexpr std::array sizes{Sizes...};

    int first;

    constexpr int end() const { return first + (Sizes * ...); }

    template <typename... Values>
    constexpr Input operator()(Values... values) const {
        int index = 0;
        ((index = index * Sizes + std::clamp(static_cast<int>(values), 0, Sizes - 1)), ...);
        return static_cast<Input>(first + index);
    }
};

}  // namespace buddhichal
