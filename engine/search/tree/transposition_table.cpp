#include "search/tree/transposition_table.h"

#include <bit>
#include <limits>
#include <memory>
#include <new>

#include "base/system/parallel.h"
#include "search/common/parameters.h"

namespace buddhichal::search {
namespace {

constexpr auto relaxed = std::memory_order_relaxed;

std::uint16_t partial_key_of(Key key) {
    return static_cast<std::uint16_t>(key);
}

/// Makes a mate or tablebase result `plies` more distant. Other scores are unchanged.
Score add_distance(Score score, int plies) {
    if (score == no_score || !is_decisive(score)) return score;
    return is_win(score) ? score - plies : score + plies;
}

}  // namespace

/// An entry packed into 64 bits, so that it is read and written atomically.
struct TranspositionTable::Slot {
    Move move;
    std::int16_t score;
    std::int16_t static_eval;
    std::uint8_t stored_depth;  ///< The depth plus 2. The lowest depth is -1, so 0 marks an unused slot.
    std::uint8_t flags;         ///< From the lowest bit: two for the bound, one for `was_pv`, five for the age.

    static Slot read(const std::atomic<std::uint64_t>& word) { return std::bit_cast<Slot>(word.load(relaxed)); }
    void write(std::atomic<std::uint64_t>& word) const { word.store(std::bit_cast<std::uint64_t>(*this), relaxed); }

    static Slot pack(const TtEntry& entry, int ply, unsigned age) {
        // Decisive scores are stored as distances from this position, not from the root.
        return {entry.move, static_cast<std::int16_t>(add_distance(entry.score, -ply)),
                static_cast<std::int16_t>(entry.static_eval), static_cast<std::uint8_t>(entry.depth + 2),
                static_cast<std::uint8_t>(static_cast<unsigned>(entry.bound) | (entry.was_pv ? 4U : 0U) | age << 3)};
    }

    TtEntry unpack(int ply) const {
        return {move, add_distance(score, ply), static_eval, depth(), static_cast<Bound>(flags & 3), (flags & 4) != 0};
    }

    bool is_used() const { return stored_depth != 0; }
    int depth() const { return stored_depth - 2; }
    int relative_age(unsigned current_age) const { return static_cast<int>((current_age - (flags >> 3U)) % age_cycle); }
};

TranspositionTable::TranspositionTable(std::size_t megabytes) {
    if (!resize(megabytes)) throw std::bad_alloc();
}

Status TranspositionTable::resize(std::size_t megabytes) {
    if (megabytes > std::numeric_limits<std::ptrdiff_t>::max() / megabyte)
        return fail("{} MB is more than this system can address", megabytes);
    const std::size_t bytes = megabytes * megabyte;
    if (bytes > buckets_.size_bytes()) {
        if (Status fits = check_available_memory(bytes - buckets_.size_bytes()); !fits) return fits;
    }
    auto block = LargePageMemory::allocate(bytes);
    if (!block) return block.error();

    // The old table is freed before the new one is touched, so the two are never resident together.
    memory_ = std::move(*block);
    buckets_ = {static_cast<Bucket*>(memory_.data()), bytes / sizeof(Bucket)};
    is_tracking_ = false;
    clear();
    return success;
}

void TranspositionTable::clear(int threads) {
    if (is_tracking_) {
        for (Bucket* const bucket : written_buckets_) std::construct_at(bucket);
    } else {
        clear_all(threads);
    }
    written_buckets_.clear();
    is_tracking_ = true;
    age_ = 0;
}

void TranspositionTable::clear_all(int threads) {
    constexpr std::size_t buckets_in_part = 32 * megabyte / sizeof(Bucket);
    const std::size_t parts = (buckets_.size() + buckets_in_part - 1) / buckets_in_part;
    parallel_for_dynamic(parts, std::min(threads, static_cast<int>(parts)), [&](std::size_t part) {
        const std::span<Bucket> rest = buckets_.subspan(part * buckets_in_part);
        std::uninitialized_value_construct_n(rest.begin(), std::min(rest.size(), buckets_in_part));
    });
}

/// Records the first write to a bucket. Once a thirty-second of them have been written, clearing the whole TT costs
/// little beside the search that filled them.
void TranspositionTable::track(Bucket& bucket) {
    constexpr std::size_t max_tracked_fraction = 32;
    if (Slot::read(bucket.slots[0]).is_used()) return;
    written_buckets_.push_back(&bucket);
    is_tracking_ = written_buckets_.size() < buckets_.size() / max_tracked_fraction;
}

TtEntry TranspositionTable::probe(Key key, int ply) const {
    const Bucket& bucket = bucket_of(key);
    for (std::size_t index = 0; index < bucket_size; ++index) {
        if (bucket.partial_keys[index].load(relaxed) != partial_key_of(key)) continue;
        const Slot slot = Slot::read(bucket.slots[index]);
        if (slot.is_used()) return slot.unpack(ply);
    }
    return {};
}

void TranspositionTable::store(Key key, int ply, TtEntry entry) {
    Bucket& bucket = bucket_of(key);
    if (is_tracking_) track(bucket);
    const std::size_t index = replacement_slot(bucket, partial_key_of(key));

    if (bucket.partial_keys[index].load(relaxed) == partial_key_of(key)) {
        Slot old = Slot::read(bucket.slots[index]);
        const bool old_is_better = (entry.bound != Bound::Exact || entry.depth == 0) && old.relative_age(age_) == 0 &&
                                   old.depth() >= entry.depth + tuned::tt_replace_depth_margin +
                                                      (entry.was_pv ? tuned::tt_replace_pv_depth_margin : 0);
        if (!entry.move) entry.move = old.move;
        if (old_is_better) {
            // Keep the deeper entry, and update only its move.
            old.move = entry.move;
            return old.write(bucket.slots[index]);
        }
    }
    Slot::pack(entry, ply, age_).write(bucket.slots[index]);
    bucket.partial_keys[index].store(partial_key_of(key), relaxed);
}

/// Chooses the slot to write: the first that is unused or already holds this position, or else the one with the lowest
/// depth after a penalty for age.
std::size_t TranspositionTable::replacement_slot(const Bucket& bucket, std::uint16_t partial_key) const {
    std::size_t victim = 0;
    int min_priority = std::numeric_limits<int>::max();
    for (std::size_t index = 0; index < bucket_size; ++index) {
        const Slot slot = Slot::read(bucket.slots[index]);
        if (!slot.is_used() || bucket.partial_keys[index].load(relaxed) == partial_key) return index;
        const int priority = slot.depth() - tuned::tt_age_weight * slot.relative_age(age_);
        if (priority < min_priority) {
            min_priority = priority;
            victim = index;
        }
    }
    return victim;
}

int TranspositionTable::hashfull() const {
    int used = 0;
    for (const Bucket& bucket : buckets_.first(1000)) {
        for (const auto& word : bucket.slots) {
            const Slot slot = Slot::read(word);
            used += slot.is_used() && slot.relative_age(age_) == 0;
        }
    }
    return used / static_cast<int>(bucket_size);
}

}  // namespace buddhichal::search
