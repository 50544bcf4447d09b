#pragma once

#include <vector>

#include "eval/kernels.h"

namespace buddhichal::eval {

/// The kernels that this processor can run, slowest first.
std::vector<const Kernels*> supported_kernels();

inline const Kernels& fastest_kernels() {
    return *supported_kernels().back();
}

}  // namespace buddhichal::eval
