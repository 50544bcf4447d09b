#include "web/thinkers.h"

#include <sys/resource.h>

#include <algorithm>

namespace buddhichal::web {
namespace {

/// People's moves must not wait for a core. Only on Linux is the priority a thread's own.
void give_way_to_other_threads() {
#ifdef __linux__
    setpriority(PRIO_PROCESS, 0, getpriority(PRIO_PROCESS, 0) + 5);
#endif
}

/// Makes the engine when it is first needed, so that a server where only people play stays small.
Result<player::Player*> provide(std::unique_ptr<player::Player>& engine, int table_megabytes) {
    if (!engine) {
        auto created = player::Player::create();
        if (!created) return created.error();
        if (const Status set = (*created)->set_table_megabytes(table_megabytes); !set) return set.error();
        engine = std::move(*created);
    }
    return engine.get();
}

}  // namespace

Thinkers::Thinkers(int threads, int table_megabytes) {
    for (int count = 0; count < threads; ++count) threads_.emplace_back(&Thinkers::serve, this, table_megabytes);
}

Thinkers::~Thinkers() {
    {
        const std::scoped_lock lock(mutex_);
        is_closing_ = true;
        for (const Running& running : running_) running.job.signals->stop();
    }
    changed_.notify_all();
    for (std::thread& thread : threads_) thread.join();
}

void Thinkers::add(Job job) {
    {
        const std::scoped_lock lock(mutex_);
        std::erase_if(waiting_, [](const Job& waiting) { return waiting.signals->stopped().load(); });
        waiting_.push_back(std::move(job));
    }
    changed_.notify_one();
}

std::size_t Thinkers::waiting_count() const {
    const std::scoped_lock lock(mutex_);
    return static_cast<std::size_t>(
        std::ranges::count_if(waiting_, [](const Job& job) { return !job.signals->stopped(); }));
}

Milliseconds Thinkers::affordable(Milliseconds wanted) const {
    constexpr Milliseconds whole_queue{200};
    constexpr Milliseconds shortest{5};
    const auto waiting = static_cast<std::int64_t>(waiting_count());
    if (waiting == 0) return wanted;
    return std::min(wanted, std::max<Milliseconds>(whole_queue * std::ssize(threads_) / waiting, shortest));
}

void Thinkers::hurry(Milliseconds fair_share) {
    const std::scoped_lock lock(mutex_);
    std::size_t unserved = running_.size() < threads_.size() ? 0 : waiting_.size();
    for (const Running& running : running_) {
        if (unserved == 0 || steady_now() - running.since < fair_share) return;
        running.job.signals->stop();
        --unserved;
    }
}

void Thinkers::serve(int table_megabytes) {
    give_way_to_other_threads();
    std::unique_ptr<player::Player> engine;
    std::unique_lock lock(mutex_);
    while (true) {
        changed_.wait(lock, [this] { return is_closing_ || !waiting_.empty(); });
        if (is_closing_) return;
        const auto running = running_.insert(running_.end(), {std::move(waiting_.front()), steady_now()});
        waiting_.pop_front();
        lock.unlock();
        running->job.run(provide(engine, table_megabytes), *running->job.signals);
        lock.lock();
        running_.erase(running);
    }
}

}  // namespace buddhichal::web
