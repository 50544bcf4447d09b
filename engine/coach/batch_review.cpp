#include "coach/batch_review.h"

#include <condition_variable>
#include <map>
#include <mutex>

#include "base/system/parallel.h"

namespace buddhichal::coach {
namespace {

class Batch {
public:
    Batch(const BatchSettings& settings, const BatchHandlers& handlers) : settings_(settings), handlers_(handlers) {}

    Status run() {
        run_in_parallel(settings_.threads, [this](int /*thread*/) {
            try {
                work();
            } catch (const std::exception& failure) {
                const std::scoped_lock lock(mutex_);
                give_up(Error{failure.what()});
            }
        });
        return status_;
    }

private:
    struct Reviewed {
        notation::PgnGame game;
        review::Review review;
    };

    void work() {
        std::unique_ptr<player::Player> player;
        std::unique_lock lock(mutex_);
        while (true) {
            // Behind a long game, the others must not pile up without end.
            changed_.wait(lock, [this] { return !status_ || std::ssize(waiting_) < 4L * settings_.threads; });
            auto game = status_ ? handlers_.next_game() : std::nullopt;
            if (!game) return;
            const std::size_t number = games_begun_++;
            lock.unlock();
            const auto analysis = analyse(*game, player);
            auto review =
                analysis ? review::review_of(*game, *analysis, settings_.rating_if_unknown) : review::Review();
            lock.lock();
            if (!analysis) return give_up(analysis.error());
            waiting_.emplace(number, Reviewed{std::move(*game), std::move(review)});
            hand_over();
        }
    }

    Result<review::Analysis> analyse(const notation::PgnGame& game, std::unique_ptr<player::Player>& player) {
        const auto advance = [this](std::size_t count) {
            const std::scoped_lock lock(mutex_);
            handlers_.advance(count);
        };
        if (auto known = settings_.cache ? settings_.cache->find(game, settings_.nodes) : std::nullopt)
            return std::move(*known);
        if (!player) {
            auto created = player::Player::create();
            if (!created) return created.error();
            player = std::move(*created);
        }
        auto analysis = review::analyse_game(game, *player, settings_.nodes, signals_,
                                             [&](std::size_t, std::size_t) { advance(1); });
        const Status kept =
            analysis && settings_.cache ? settings_.cache->add(game, settings_.nodes, *analysis) : success;
        return kept ? analysis : kept.error();
    }

    void hand_over() {
        for (; status_ && waiting_.contains(games_done_); ++games_done_) {
            const auto node = waiting_.extract(games_done_);
            if (const Status taken = handlers_.take(node.mapped().game, node.mapped().review); !taken)
                give_up(taken.error());
        }
        changed_.notify_all();
    }

    void give_up(const Error& cause) {
        if (status_) status_ = cause;
        signals_.stop();
        changed_.notify_all();
    }

    const BatchSettings& settings_;
    const BatchHandlers& handlers_;
    search::Signals signals_;
    std::mutex mutex_;
    std::condition_variable changed_;
    std::size_t games_begun_ = 0;
    std::size_t games_done_ = 0;
    std::map<std::size_t, Reviewed> waiting_;
    Status status_ = success;
};

}  // namespace

Status review_batch(const BatchSettings& settings, const BatchHandlers& handlers) {
    return Batch(settings, handlers).run();
}

}  // namespace buddhichal::coach
