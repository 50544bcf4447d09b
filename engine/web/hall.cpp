#include "web/hall.h"

#include "table/record.h"
#include "web/secrets.h"

namespace buddhichal::web {

Result<std::unique_ptr<Hall>> Hall::open(const HallSettings& settings, const Surroundings& surroundings) {
    auto store = Store::open(settings.database);
    if (!store) return store.error();
    const auto tables = store->tables();
    if (!tables) return fail("cannot read the database {}: {}", quote_path(settings.database), tables.error().message);

    auto hall = std::make_unique<Hall>(settings, surroundings, std::move(*store));
    for (const StoredTable& stored : *tables) {
        if (auto sitting = stored.to_sitting(surroundings.clock)) {
            hall->rooms_[stored.id] =
                std::make_shared<Room>(stored.id, std::move(*sitting), stored.touched, hall->staff_);
        } else {
            surroundings.warn(
                fail("table {} is damaged and stays closed: {}", quote(stored.id), sitting.error().message));
        }
    }
    hall->remove_expired();
    return hall;
}

Hall::Hall(HallSettings settings, const Surroundings& surroundings, Store store)
    : settings_(std::move(settings)), staff_(surroundings, std::move(store)) {}

std::shared_ptr<Room> Hall::find(std::string_view id) const {
    const auto found = rooms_.find(to_lower(id));
    return found == rooms_.end() ? nullptr : found->second;
}

Refusal Hall::no_such_table() const {
    return {codes::not_found,
            fmt::format("There is no such table. The link may be incomplete, or the table has expired, as one does "
                        "{} day{} after its last move.",
                        settings_.keep_days, settings_.keep_days == 1 ? "" : "s")};
}

void Hall::set_up(const Order& order, const std::function<void(const Objection&, const Room*)>& answer) {
    if (rooms_.size() + tables_being_stored_ >= static_cast<std::size_t>(settings_.most_tables)) {
        const auto reason =
            fmt::format("The server has reached its limit of tables, which is {}.", settings_.most_tables);
        return answer(Refusal{codes::full, reason}, nullptr);
    }
    const std::time_t now = staff_.surroundings.calendar();
    Order dated = order;
    dated.settings.date = table::date_text(now);
    auto room = std::make_shared<Room>(new_table_id(), Sitting::from(dated, staff_.surroundings.clock), now, staff_);

    ++tables_being_stored_;
    staff_.scribe.add(
        [stored = StoredTable::from(room->id(), room->sitting(), now)](Store& store) { return store.put(stored); },
        [this, room, answer](const Status& stored) {
            --tables_being_stored_;
            if (!stored) return answer(storage_refusal(stored.error()), nullptr);
            rooms_[room->id()] = room;
            answer({}, room.get());
        });
}

void Hall::read_games(const std::string& id, const std::function<void(const Result<std::string>&)>& answer) {
    const auto games = std::make_shared<Result<std::string>>(fail("the games were not read"));
    staff_.scribe.add(
        [id, games](Store& store) {
            *games = store.games_of(id);
            return success;
        },
        [games, answer](const Status&) { answer(*games); });
}

void Hall::tick() {
    constexpr Milliseconds fair_thought{100};
    staff_.deep_thinkers.hurry(fair_thought);
    for (const auto& entry : rooms_) entry.second->attend();
    remove_expired();
}

/// If the file cannot be written, a table stays in it until the next start.
void Hall::remove_expired() {
    constexpr std::time_t seconds_per_day = 86'400;
    const std::time_t oldest_kept = staff_.surroundings.calendar() - settings_.keep_days * seconds_per_day;
    std::erase_if(rooms_, [&](const auto& entry) {
        if (entry.second->touched() >= oldest_kept || entry.second->is_in_use()) return false;
        staff_.scribe.add([id = entry.first](Store& store) { return store.remove(id); }, [](const Status&) {});
        return true;
    });
}

}  // namespace buddhichal::web
