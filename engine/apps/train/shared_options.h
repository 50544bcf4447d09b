#pragma once

#include "apps/command_line.h"
#include "base/system/parallel.h"

namespace buddhichal::apps {

inline constexpr std::int64_t huge_count = 1'000'000'000'000;

inline void add_threads(CLI::App& command, int& threads) {
    threads = core_count();
    command.add_option("--threads", threads, "Threads to use")->transform(between(1, 1024));
}

}  // namespace buddhichal::apps
