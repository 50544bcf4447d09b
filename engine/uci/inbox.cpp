#include "uci/inbox.h"

#include <algorithm>
#include <utility>

namespace buddhichal::uci {

void Inbox::receive(Command command) {
    const std::scoped_lock lock(mutex_);
    std::shared_ptr<Order> order;
    switch (command.verb) {
    case Verb::Stop: stop_latest(); return;
    case Verb::PonderHit:
        if (!unanswered_.empty()) unanswered_.back()->signals.ponder_hit();
        return;
    case Verb::IsReady:
        // Otherwise it waits its turn, and so tells the client that a slow option has been set.
        if (is_thinking()) return output_.send("readyok");
        ++waiting_pings_;
        break;
    case Verb::Go:
        order = std::make_shared<Order>(parse_go(command.arguments), clock_());
        unanswered_.push_back(order);
        break;
    default: break;
    }
    waiting_.push_back({std::move(command), std::move(order)});
    changed_.notify_one();
}

/// A repeated `stop` reaches further back. Endless searches stop at the first, or the ones behind them
/// could never answer.
void Inbox::stop_latest() {
    const auto latest = std::find_if(unanswered_.rbegin(), unanswered_.rend(),
                                     [](const auto& order) { return !order->signals.stopped(); });
    if (latest != unanswered_.rend()) (*latest)->signals.stop();
    for (const auto& order : unanswered_) {
        if (order->needs_stopping()) order->signals.stop();
    }
}

void Inbox::close(bool is_quit) {
    const std::scoped_lock lock(mutex_);
    for (const auto& order : unanswered_) {
        if (order->needs_stopping() || (is_quit && !order->go.perft_depth)) order->signals.stop();
    }
    is_closed_ = true;
    changed_.notify_one();
}

std::optional<Task> Inbox::take() {
    std::unique_lock lock(mutex_);
    if (std::exchange(running_, nullptr)) unanswered_.pop_front();
    changed_.wait(lock, [this] { return !waiting_.empty() || is_closed_; });
    if (waiting_.empty()) return std::nullopt;

    Task task = std::move(waiting_.front());
    waiting_.pop_front();
    if (task.command.verb == Verb::IsReady) --waiting_pings_;

    running_ = task.order;
    if (is_thinking() && waiting_pings_ > 0) {
        std::erase_if(waiting_, [](const Task& later) { return later.command.verb == Verb::IsReady; });
        for (; waiting_pings_ > 0; --waiting_pings_) output_.send("readyok");
    }
    return task;
}

}  // namespace buddhichal::uci
