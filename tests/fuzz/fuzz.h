#pragma once

#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <string_view>

namespace buddhichal::fuzz {

/// Each fuzzer defines this.
void try_input(std::string_view input);

inline void require(bool condition) {
    if (!condition) std::abort();
}

}  // namespace buddhichal::fuzz
