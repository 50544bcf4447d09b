#include "web/room.h"

#include <algorithm>
#include <utility>

#include "skill/anchors.h"
#include "table/record.h"
#include "web/limits.h"
#include "web/secrets.h"

namespace buddhichal::web {
namespace {

/// Only ratings above the last anchor search.
bool needs_deep_thought(const table::Task& task) {
    if (task.duty != table::Duty::ComputerTurn) return false;
    const auto rating = task.strength.imitated_rating();
    return !rating || *rating > skill::anchors.back().rating;
}

std::string answer_message(const Objection& objection, RequestId id) {
    return objection ? refusal_message(*objection, id) : done_message(id);
}

}  // namespace

Room::Room(std::string id, Sitting sitting, std::time_t touched, Staff& staff)
    : id_(std::move(id)), sitting_(std::move(sitting)), touched_(touched), staff_(staff) {}

std::string Room::public_state() const {
    return StateMessage(sitting_, attendance(), "", staff_.surroundings.clock()).for_holder_of("");
}

void Room::receive(const std::shared_ptr<Peer>& peer, std::string_view text) {
    const Request request = parse_request(text);
    const auto answer = [weak = std::weak_ptr(peer), id = request.id](const Objection& objection) {
        send_if_connected(weak, answer_message(objection, id));
    };
    if (!request.action) return answer(Refusal{codes::bad_message, request.action.error().message});

    const Action& action = *request.action;
    const Guest* const guest = find_guest(peer);
    if ((guest == nullptr) != (action.verb == Verb::Hello)) {
        return answer(Refusal{codes::bad_message, "Say 'hello' first, and only once."});
    }
    switch (action.verb) {
    case Verb::Hello: return answer(greet(peer, action.token));
    case Verb::History: peer->send(history_message(sitting_.table)); [[fallthrough]];
    case Verb::Ping: return peer->send(answer_message({}, request.id));
    case Verb::Review: return answer(open_review(peer));
    default: break;
    }
    if (changes_.size() >= most_waiting_changes) {
        return answer(Refusal{codes::too_fast, "Too much is waiting to be done at this table. Try again."});
    }
    const std::string date = table::date_text(staff_.surroundings.calendar());
    enqueue({[token = guest->token, action, date](Sitting& next) { return next.act(token, action, date); }, answer,
             [token = guest->token, action](const Sitting& now) { return now.has_done(token, action); }});
}

const Room::Guest* Room::find_guest(const std::shared_ptr<Peer>& peer) const {
    const auto found = std::ranges::find(guests_, peer, [](const Guest& guest) { return guest.peer.lock(); });
    return found == guests_.end() ? nullptr : &*found;
}

/// One without a seat has a token too, which `Verb::Join` binds to the free seat. So the client has its
/// token before the seat is taken, and no lost answer can lock it out.
Objection Room::greet(const std::shared_ptr<Peer>& peer, const std::string& token) {
    const bool is_seated = sitting_.is_seated(token);
    if (!is_seated && attendance().watchers >= most_watchers) {
        return Refusal{codes::full, fmt::format("This table has its {} watchers.", most_watchers)};
    }
    if (is_seated && std::ranges::count(guests_, token, &Guest::token) >= std::ptrdiff_t{most_sockets_per_player}) {
        return Refusal{codes::full, fmt::format("Your seat is open in {} places. Close one.", most_sockets_per_player)};
    }
    guests_.push_back({peer, is_seated || is_well_formed_token(token) ? token : new_token()});
    peer->send(welcome_message(guests_.back().token, staff_.surroundings.site));
    broadcast();
    attend();
    if (is_seated || token.empty()) return {};
    return Refusal{codes::wrong_token, "That token holds no seat at this table, so you are watching."};
}

void Room::leave(const std::shared_ptr<Peer>& peer) {
    if (std::erase_if(guests_, [&](const Guest& guest) { return guest.peer.lock() == peer; }) > 0) broadcast();
    if (guests_.empty()) review_.reset();
}

Objection Room::open_review(const std::shared_ptr<Peer>& peer) {
    if (!sitting_.table.game().outcome()) return Refusal{codes::not_allowed, "A game is reviewed once it is over."};
    if (!review_) {
        if (staff_.reviewers.waiting_count() >= most_waiting_reviews) {
            return Refusal{codes::full, "Many reviews are waiting. Try again in a minute."};
        }
        review_ = SharedReview::start(sitting_.table, staff_);
    }
    review_->add_reader(peer);
    return {};
}

void Room::attend() {
    if (guests_.empty() || is_thinking_ || !changes_.empty() || staff_.surroundings.clock() < next_attempt_) return;
    auto task = sitting_.table.due_task();
    if (!task || (task->duty == table::Duty::TimerMove ? timer_rest_start_.has_value() : !attendance().has_player()))
        return;

    is_thinking_ = true;
    Thinkers& thinkers = needs_deep_thought(*task) ? staff_.deep_thinkers : staff_.quick_thinkers;
    task->longest_thought = thinkers.affordable(task->longest_thought);
    thinkers.add({[task, post = staff_.surroundings.post, weak = weak_from_this()](
                      const Result<player::Player*>& engine, const search::Signals& signals) {
        post([weak, decision = engine ? table::think(*task, **engine, signals) : engine.error()] {
            if (const auto room = weak.lock()) room->adopt(decision);
        });
    }});
}

/// A decision that a person has overtaken is dropped.
void Room::adopt(const Result<table::Decision>& decision) {
    is_thinking_ = false;
    if (!decision) {
        return report_failed_attempt({codes::server_fault, "The computer cannot move: " + decision.error().message});
    }
    enqueue({[decision](Sitting& next) { return objection_to(next.table.apply(*decision), codes::stale); },
             [this](const Objection& objection) {
                 if (objection && objection->code == codes::server_fault) report_failed_attempt(*objection);
             }});
}

void Room::report_failed_attempt(const Refusal& refusal) {
    next_attempt_ = staff_.surroundings.clock() + std::chrono::seconds(5);
    for (const Guest& guest : guests_) send_if_connected(guest.peer, refusal_message(refusal));
}

void Room::enqueue(Change change) {
    changes_.push_back(std::move(change));
    if (changes_.size() == 1) begin_next_change();
}

void Room::begin_next_change() {
    if (changes_.empty()) return;
    if (changes_.front().is_made_already(sitting_)) return finish_change({});
    const auto next = std::make_shared<Sitting>(sitting_);
    if (const Objection objection = changes_.front().make(*next)) return finish_change(objection);

    const std::time_t now = staff_.surroundings.calendar();
    staff_.scribe.add([stored = StoredTable::from(id_, *next, now)](Store& store) { return store.put(stored); },
                      [self = shared_from_this(), next, now](const Status& stored) {
                          if (!stored) return self->finish_change(storage_refusal(stored.error()));
                          self->commit(std::move(*next), now);
                          self->finish_change({});
                          self->attend();
                      });
}

void Room::finish_change(const Objection& objection) {
    changes_.front().answer(objection);
    changes_.pop_front();
    begin_next_change();
}

void Room::commit(Sitting next, std::time_t now) {
    const std::string news = news_between(sitting_, next);
    sitting_ = std::move(next);
    touched_ = now;
    if (!sitting_.table.game().outcome()) review_.reset();
    broadcast(news);
}

Attendance Room::attendance() const {
    Attendance attendance;
    for (const Guest& guest : guests_) {
        for (const Color color : colors) attendance.is_present[color] |= sitting_.holds(guest.token, color);
        attendance.watchers += !sitting_.is_seated(guest.token);
    }
    return attendance;
}

/// Follows every change of the game or of the guests, either of which may start or stop the timer.
void Room::broadcast(std::string_view news) {
    const Attendance present = attendance();
    const Instant now = staff_.surroundings.clock();
    if (!sitting_.timer_runs(present)) {
        timer_rest_start_ = timer_rest_start_.value_or(now);
    } else if (const auto start = std::exchange(timer_rest_start_, std::nullopt)) {
        sitting_.table.refund_time_since(*start);
    }
    if (guests_.empty()) return;
    const StateMessage state(sitting_, present, news, now);
    for (const Guest& guest : guests_) send_if_connected(guest.peer, state.for_holder_of(guest.token));
}

}  // namespace buddhichal::web
