#pragma once

#include <atomic>
#include <functional>
#include <memory>
#include <vector>

#include "base/system/worker_thread.h"
#include "eval/nnue/network.h"
#include "eval/syzygy/tablebases.h"
#include "search/common/request.h"
#include "search/common/signals.h"
#include "search/report.h"
#include "search/tree/iterative_deepening.h"
#include "search/tree/transposition_table.h"

namespace buddhichal::search {

struct SearchResult {
    Move best = Move::none();         ///< None only if there is no legal move.
    Move ponder_move = Move::none();  ///< The opponent's expected reply, if known.
    Score score = draw_score;
    std::uint64_t nodes = 0;
};

/// The entry point of the search. It uses Lazy SMP: all threads search the same position, and share only the TT. With
/// one thread and no time limit it is deterministic.
class Searcher {
public:
    using Reporter = std::function<void(const Report&)>;

    Searcher(std::shared_ptr<const nnue::Network> network, std::size_t hash_megabytes, Clock clock = steady_now);

    // If one of these setters fails, the searcher is unchanged.
    Status set_hash_megabytes(std::size_t megabytes);
    Status set_thread_count(int count);
    Status set_network(std::shared_ptr<const nnue::Network> network);

    const nnue::Network& network() const { return *network_; }

    /// Clears the TT and the histories, as for a new game.
    void clear();

    /// Searches on the calling thread and the helper threads. The last report to `reporter` describes the returned
    /// result.
    SearchResult search(const Request& request, const Signals& signals, const Reporter& reporter = {});

private:
    struct LastSearch {
        Key root;
        Score score;
    };
    using Threads = std::vector<std::unique_ptr<IterativeDeepening>>;

    Status rebuild_threads(int count, std::shared_ptr<const nnue::Network> network);
    SearchResult run_lazy_smp(const Request& request, const Signals& signals, const Reporter& reporter);
    std::optional<Score> last_move_score(const PositionHistory& position_history) const;
    void start_helpers(const Request& request);
    void stop_helpers();
    const ThreadResult& best_thread_result(const Request& request) const;
    std::uint64_t tree_nodes() const;

    Report report_of(const ThreadResult& result, const Request& request, std::uint64_t nodes, Milliseconds time) const;

    std::shared_ptr<const nnue::Network> network_;
    Clock clock_;
    TranspositionTable tt_;
    std::optional<LastSearch> last_search_;

    Threads threads_;  ///< The first runs on the calling thread, and the others on `helper_threads_`.
    std::atomic<bool> helpers_must_stop_ = false;
    std::vector<std::unique_ptr<WorkerThread>> helper_threads_;
};

}  // namespace buddhichal::search
