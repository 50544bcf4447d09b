// The plain statement of what every kernel computes.

#include <algorithm>

#include "eval/kernels.h"
#include "eval/quantisation.h"

namespace buddhichal::eval {
namespace {

void add_rows(std::int16_t* out, Row start, const Row* rows, int row_count, int width) {
    for (int i = 0; i < width; ++i) out[i] = start[i];
    for (int row = 0; row < row_count; ++row) {
        for (int i = 0; i < width; ++i) out[i] = static_cast<std::int16_t>(out[i] + rows[row][i]);
    }
}

void move_piece(std::int16_t* out, Row start, Row added, Row removed, int width) {
    for (int i = 0; i < width; ++i) out[i] = static_cast<std::int16_t>(start[i] + added[i] - removed[i]);
}

void capture_piece(std::int16_t* out, Row start, Row added, Row removed, Row captured, int width) {
    for (int i = 0; i < width; ++i) out[i] = static_cast<std::int16_t>(start[i] + added[i] - removed[i] - captured[i]);
}

int activate(int value) {
    const int clipped = std::clamp(value, 0, accumulator_scale) << activation_shift;
    return (clipped * clipped + (1 << 14)) >> 15;
}

std::int32_t output(Row ours, Row theirs, Row weights, int width) {
    std::uint32_t sum = 0;
    for (int i = 0; i < width; ++i) {
        sum += static_cast<std::uint32_t>(activate(ours[i]) * weights[i] + activate(theirs[i]) * weights[width + i]);
    }
    return static_cast<std::int32_t>(sum);
}

}  // namespace

const Kernels scalar_kernels{"scalar", add_rows, move_piece, capture_piece, output};

}  // namespace buddhichal::eval
