#pragma once

#include <cstddef>
#include <memory>
#include <new>
#include <vector>

#include "base/result.h"

namespace buddhichal {

inline constexpr std::size_t megabyte = std::size_t{1} << 20;
inline constexpr std::size_t cache_line = 64;

template <typename T>
struct CacheLineAllocator {
    using value_type = T;

    CacheLineAllocator() = default;
    template <typename Other>
    explicit CacheLineAllocator(const CacheLineAllocator<Other>& /*other*/) {}

    T* allocate(std::size_t count) {
        return static_cast<T*>(::operator new (count * sizeof(T), std::align_val_t{cache_line}));
    }
    void deallocate(T* memory, std::size_t /*count*/) { ::operator delete (memory, std::align_val_t{cache_line}); }

    friend bool operator==(CacheLineAllocator, CacheLineAllocator) = default;
};

/// A vector whose data suits the widest vector instructions.
template <typename T>
using AlignedVector = std::vector<T, CacheLineAllocator<T>>;

/// Refuses to use more memory than the machine has free. The system itself would grant it, and then
/// kill the process when the pages are touched.
Status check_memory_is_free(std::size_t bytes);

/// Untouched memory for a large table, on huge pages where the system offers them.
class LargeBlock {
public:
    LargeBlock() = default;
    static Result<LargeBlock> allocate(std::size_t bytes);

    void* data() const { return memory_.get(); }

private:
    struct Releaser {
        void operator()(void* memory) const;
    };

    std::unique_ptr<void, Releaser> memory_;
};

}  // namespace buddhichal
