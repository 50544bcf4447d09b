#include "player/player.h"

#include <utility>

#include "eval/network_file.h"

namespace buddhichal::player {

Result<std::unique_ptr<Player>> Player::create(Clock clock) {
    auto network = eval::built_in_network();
    if (!network) return network.error();
    return std::make_unique<Player>(std::make_shared<const eval::Network>(std::move(*network)), clock);
}

Player::Player(std::shared_ptr<const eval::Network> built_in, Clock clock)
    : built_in_(std::move(built_in)), searcher_(built_in_, default_table_megabytes, clock) {}

Status Player::set_network_file(const std::string& path) {
    if (path == network_file_) return success;
    std::shared_ptr<const eval::Network> network = built_in_;
    if (!path.empty()) {
        auto loaded = eval::load_network(path);
        if (!loaded) return loaded.error();
        network = std::make_shared<const eval::Network>(std::move(*loaded));
    }
    Status changed = searcher_.set_network(std::move(network));
    if (changed) network_file_ = path;
    return changed;
}

void Player::forget() {
    if (std::exchange(has_thought_, false)) searcher_.clear();
}

search::Answer Player::think(const search::Request& request, const search::Signals& signals,
                             const search::Searcher::Reporter& reporter) {
    has_thought_ = true;
    return searcher_.search(request, signals, reporter);
}

}  // namespace buddhichal::player
