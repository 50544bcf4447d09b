#pragma once

#include "base/result.h"
#include "player/bench.h"

namespace buddhichal::apps {

struct BenchCommand {
    int depth = player::bench_depth;
    int threads = 1;
    int table_megabytes = player::Player::default_table_megabytes;

    Status run() const;
};

/// Speaks UCI on the standard streams.
Status run_uci();

}  // namespace buddhichal::apps
