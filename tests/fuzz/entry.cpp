#include "fuzz.h"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    buddhichal::fuzz::try_input({reinterpret_cast<const char*>(data), size});
    return 0;
}
