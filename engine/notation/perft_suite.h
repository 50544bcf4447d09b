#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "base/result.h"
#include "chess/fen.h"

namespace buddhichal::notation {

struct PerftCount {
    int depth = 0;
    std::uint64_t paths = 0;

    friend bool operator==(PerftCount, PerftCount) = default;
};

struct PerftCase {
    ParsedFen fen;
    std::vector<PerftCount> counts;
};

/// Blank lines, and comments that start with # or //.
bool is_filler_line(std::string_view line);

/// Reads one line of a suite: `FEN ;D1 20 ;D2 400`. Other EPD operations are passed over.
Result<PerftCase> parse_perft_case(std::string_view line, Variant variant);

}  // namespace buddhichal::notation
