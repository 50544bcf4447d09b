#include "web/rooms/shared_review.h"

#include <algorithm>

#include "review/review.h"
#include "table/record.h"
#include "web/api/messages.h"

namespace buddhichal::web {
namespace {

/// A very long game gets no more time than a long one.
std::uint64_t nodes_for_each_of(std::size_t positions) {
    constexpr std::uint64_t whole_budget = 150 * review::default_nodes;
    return std::min<std::uint64_t>(review::default_nodes, whole_budget / positions);
}

}  // namespace

std::shared_ptr<SharedReview> SharedReview::start(const table::Table& table, Services& services) {
    const int round = table.settings().round;
    const std::size_t positions = table.game().moves().size() + 1;
    auto shared = std::make_shared<SharedReview>();
    shared->latest_ = progress_message(round, 0, positions);

    const auto tell = [post = services.environment.post, weak = std::weak_ptr(shared)](const std::string& message) {
        post([weak, message] {
            if (const auto alive = weak.lock()) alive->announce(message);
        });
    };
    const auto work = [game = table::record_of(table), round, positions, tell](const Result<player::Player*>& engine,
                                                                               const search::Signals& signals) {
        const auto progress = [&](std::size_t done, std::size_t total) {
            if (done % (1 + total / 100) == 0) tell(progress_message(round, done, total));
        };
        const auto review = engine
                                ? review::review_game(game, **engine, nodes_for_each_of(positions), signals, progress)
                                : engine.error();
        tell(review ? review_message(round, game, *review)
                    : error_message({codes::server_fault, "The review failed: " + review.error().message}));
    };
    services.review_pool.add({work, shared->signals_});
    return shared;
}

void SharedReview::add_reader(const std::shared_ptr<Peer>& peer) {
    std::erase_if(readers_, [&](const auto& reader) { return reader.expired() || reader.lock() == peer; });
    readers_.push_back(peer);
    peer->send(latest_);
}

void SharedReview::announce(const std::string& message) {
    latest_ = message;
    for (const auto& reader : readers_) send_if_connected(reader, message);
}

}  // namespace buddhichal::web
