#pragma once

#include <ctime>
#include <functional>
#include <list>
#include <memory>
#include <string>
#include <vector>

#include "web/messages.h"
#include "web/shared_review.h"

namespace buddhichal::web {

/// A sitting, and those who are connected to it. Changes take turns: each is made to a copy, and the
/// copy is stored before anybody hears of it.
class Room : public std::enable_shared_from_this<Room> {
public:
    Room(std::string id, Sitting sitting, std::time_t touched, Staff& staff);

    const std::string& id() const { return id_; }
    const Sitting& sitting() const { return sitting_; }
    /// When the last change was stored.
    std::time_t touched() const { return touched_; }
    bool is_in_use() const { return !guests_.empty() || !changes_.empty(); }
    /// As a watcher would get it.
    std::string public_state() const;

    /// Answers every message with "done" or "refused".
    void receive(const std::shared_ptr<Peer>& peer, std::string_view text);
    bool has_guest(const std::shared_ptr<Peer>& peer) const { return find_guest(peer) != nullptr; }
    void leave(const std::shared_ptr<Peer>& peer);
    /// Has the computer or the timer move, if that is due. Both rest while no player is connected.
    void attend();

private:
    struct Guest {
        std::weak_ptr<Peer> peer;
        std::string token;
    };

    struct Change {
        std::function<Objection(Sitting&)> make;
        std::function<void(const Objection&)> answer;
        std::function<bool(const Sitting&)> is_made_already = [](const Sitting&) { return false; };
    };

    const Guest* find_guest(const std::shared_ptr<Peer>& peer) const;
    Objection greet(const std::shared_ptr<Peer>& peer, const std::string& token);
    Objection open_review(const std::shared_ptr<Peer>& peer);
    void adopt(const Result<table::Decision>& decision);
    void report_failed_attempt(const Refusal& refusal);

    void enqueue(Change change);
    void begin_next_change();
    void finish_change(const Objection& objection);
    void commit(Sitting next, std::time_t now);

    Attendance attendance() const;
    void broadcast(std::string_view news = "");

    std::string id_;
    Sitting sitting_;
    std::time_t touched_;
    Staff& staff_;
    std::vector<Guest> guests_;
    std::list<Change> changes_;  ///< The first is being stored.
    std::optional<Instant> timer_rest_start_ = Instant();
    bool is_thinking_ = false;
    Instant next_attempt_{};  ///< Of the computer, after a failure.
    std::shared_ptr<SharedReview> review_;
};

}  // namespace buddhichal::web
