#pragma once

#include <array>
#include <atomic>
#include <cstdint>
#include <span>
#include <vector>

#include "base/compiler.h"
#include "base/random.h"
#include "base/result.h"
#include "base/system/memory.h"
#include "chess/types/zobrist.h"
#include "search/common/score.h"

namespace buddhichal::search {

/// The stored result of an earlier search. After a hash collision the entry belongs to another position, so its move
/// must be checked for legality. An entry that holds only a static evaluation has depth -1 and no bound.
struct TtEntry {
    Move move = Move::none();
    Score score = no_score;
    Score static_eval = no_score;
    int depth = -1;
    Bound bound = Bound::None;
    bool was_pv = false;  ///< The position has been searched as a PV node.

    bool has_decisive_score() const { return bound != Bound::None && is_decisive(score); }
    bool has_non_decisive_score() const { return bound != Bound::None && !is_decisive(score); }
};

/// The transposition table (TT), which all threads share without locks.
class TranspositionTable {
public:
    explicit TranspositionTable(std::size_t megabytes);

    /// On failure the TT is unchanged.
    Status resize(std::size_t megabytes);
    std::size_t megabytes() const { return buckets_.size_bytes() / megabyte; }

    /// After short searches by one thread, this clears only the buckets that they wrote to, so its cost does not depend
    /// on the size of the TT.
    void clear(int threads = 1);

    /// Call before several threads use the TT. It stops the tracking of written buckets until the next `clear`.
    void share() { is_tracking_ = false; }

    /// Ages all entries by one search, which makes them more likely to be replaced.
    void new_search() { age_ = (age_ + 1) % age_cycle; }

    void prefetch(Key key) const { prefetch_memory(&bucket_of(key)); }

    /// `probe` returns an empty entry on a miss. The distance in a mate or tablebase score is stored relative to the
    /// position and not to the root, so `probe` and `store` both need the position's `ply`.
    TtEntry probe(Key key, int ply) const;
    void store(Key key, int ply, TtEntry entry);

    /// The fraction of the entries that the current search has written, in thousandths.
    int hashfull() const;

private:
    static constexpr unsigned age_cycle = 32;
    static constexpr std::size_t bucket_size = 3;

    struct Slot;

    struct alignas(32) Bucket {
        std::array<std::atomic<std::uint64_t>, bucket_size> slots;
        std::array<std::atomic<std::uint16_t>, bucket_size> partial_keys;
    };

    Bucket& bucket_of(Key key) const { return buckets_[scale_to_range(key, buckets_.size())]; }
    void track(Bucket& bucket);
    void clear_all(int threads);
    std::size_t replacement_slot(const Bucket& bucket, std::uint16_t partial_key) const;

    LargePageMemory memory_;
    std::span<Bucket> buckets_;
    unsigned age_ = 0;
    std::vector<Bucket*> written_buckets_;  ///< Complete only while `is_tracking_`.
    bool is_tracking_ = false;
};

}  // namespace buddhichal::search
