#include "base/system/memory.h"

#include <algorithm>
#include <fstream>
#include <limits>
#include <string>

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace buddhichal {
namespace {

constexpr std::align_val_t huge_page{2 * megabyte};

/// What Linux says is free, within a container's limit. Elsewhere only the allocation can tell.
std::size_t free_memory() {
    std::size_t bytes = std::numeric_limits<std::size_t>::max();
    std::ifstream report("/proc/meminfo");
    for (std::string word; report >> word;) {
        std::size_t kilobytes = 0;
        if (word == "MemAvailable:" && report >> kilobytes) bytes = kilobytes * 1024;
    }
    std::size_t container_limit = 0;
    if (std::ifstream("/sys/fs/cgroup/memory.max") >> container_limit) bytes = std::min(bytes, container_limit);
    return bytes;
}

}  // namespace

Status check_memory_is_free(std::size_t bytes) {
    const std::size_t available = free_memory();
    if (bytes <= available) return success;
    return fail("it needs {} MB more memory, and only {} MB is free", bytes / megabyte, available / megabyte);
}

Result<LargeBlock> LargeBlock::allocate(std::size_t bytes) {
    LargeBlock block;
    block.memory_.reset(::operator new(bytes, huge_page, std::nothrow));
    if (!block.memory_) return fail("the system refused {} MB of memory", bytes / megabyte);
#ifdef __linux__
    madvise(block.data(), bytes, MADV_HUGEPAGE);
#endif
    return block;
}

void LargeBlock::Releaser::operator()(void* memory) const {
    ::operator delete(memory, huge_page);
}

}  // namespace buddhichal
