#pragma once

#include <string>

#include "base/clock.h"
#include "base/result.h"
#include "search/searcher.h"

namespace buddhichal::player {

/// The engine as front ends see it. One thread calls it, and any other may steer its thinking
/// through the signals.
class Player {
public:
    static constexpr int default_table_megabytes = 16;

    static Result<std::unique_ptr<Player>> create(Clock clock = steady_now);

    Player(std::shared_ptr<const eval::Network> built_in, Clock clock);

    // A refused setting leaves the one before it working, and an unchanged one costs nothing.
    Status set_table_megabytes(int megabytes) { return searcher_.set_table_size(static_cast<std::size_t>(megabytes)); }
    Status set_thread_count(int count) { return searcher_.set_thread_count(count); }
    /// An empty path returns to the built-in network.
    Status set_network_file(const std::string& path);

    /// Forgets all that earlier thinking taught it.
    void forget();

    search::Answer think(const search::Request& request, const search::Signals& signals,
                         const search::Searcher::Reporter& reporter = {});

    const eval::Network& network() const { return searcher_.network(); }

private:
    std::shared_ptr<const eval::Network> built_in_;
    std::string network_file_;
    search::Searcher searcher_;
    bool has_thought_ = false;
};

}  // namespace buddhichal::player
