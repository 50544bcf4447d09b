#pragma once

#include <optional>
#include <string>

#include "base/result.h"
#include "play/player/bench.h"

namespace buddhichal::cli {

struct BenchCommand {
    int depth = player::bench_depth;
    int threads = 1;
    int hash_megabytes = player::Player::default_hash_megabytes;

    Status run() const;
};

/// Runs a UCI session on standard input and output.
struct UciCommand {
    player::Strength strength;

    /// If the user types `play`, returns the arguments for that subcommand. By default they keep a level that was set.
    Result<std::optional<std::string>> run() const;
};

}  // namespace buddhichal::cli
