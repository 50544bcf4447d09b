#pragma once

#include <algorithm>
#include <future>
#include <thread>
#include <vector>

namespace buddhichal {

inline int core_count() {
    return std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
}

/// Calls `work(0)` to `work(count - 1)` at the same time, and returns when all have.
template <typename Work>
void run_in_parallel(int count, const Work& work) {
    std::vector<std::future<void>> others;
    for (int index = 1; index < count; ++index) {
        others.push_back(std::async(std::launch::async, std::cref(work), index));
    }
    work(0);
    for (auto& other : others) other.get();
}

}  // namespace buddhichal
