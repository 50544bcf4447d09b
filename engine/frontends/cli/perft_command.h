#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/result.h"

namespace buddhichal::cli {

struct PerftCommand {
    std::optional<int> depth;                 ///< Required except with `against`.
    std::vector<std::string> position_words;  ///< A FEN or a name, moves, or both.
    std::optional<std::string> fen;
    std::optional<std::string> suite;
    bool chess960 = false;
    bool divide = false;
    bool stats = false;
    std::optional<std::string> against;
    int threads = 1;
    std::size_t hash_megabytes = 0;

    Status run() const;
};

}  // namespace buddhichal::cli
