#include "web/storage/store.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <system_error>

#include "table/record.h"
#include "web/rooms/secrets.h"

namespace buddhichal::web {
namespace {

constexpr std::int64_t application_id = 0x42756464;  // "Budd"
constexpr std::int64_t schema_version = 1;

/// The tokens are secrets. SQLite gives its journal the permissions of the file.
Status create_privately(const Path& path) {
    std::error_code ignored;
    std::filesystem::create_directories(path.parent_path(), ignored);
    const int file = ::open(path.c_str(), O_RDWR | O_CREAT | O_NONBLOCK, S_IRUSR | S_IWUSR);
    if (file < 0) return Error{std::generic_category().message(errno)};
    ::close(file);
    if (!std::filesystem::is_regular_file(path, ignored)) return fail("it is not a regular file");
    if (std::filesystem::is_empty(path, ignored)) ::chmod(path.c_str(), S_IRUSR | S_IWUSR);
    return success;
}

Status execute_all(Database& database, std::initializer_list<std::string> statements) {
    for (const std::string& sql : statements) {
        if (Status done = database.execute(sql); !done) return done;
    }
    return success;
}

Status create_schema(Database& database) {
    return execute_all(database,
                       {"CREATE TABLE tables (id TEXT PRIMARY KEY, player_one_token TEXT NOT NULL, "
                        "player_two_token TEXT NOT NULL, rematch_wish TEXT NOT NULL, touched INTEGER NOT NULL)",
                        "CREATE TABLE games (table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE, "
                        "round INTEGER NOT NULL, record TEXT NOT NULL, PRIMARY KEY (table_id, round))",
                        fmt::format("PRAGMA application_id = {}", application_id),
                        fmt::format("PRAGMA user_version = {}", schema_version)});
}

Status check_or_create_schema(Database& database) {
    const auto rows = database.query(
        "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_master) "
        "FROM pragma_application_id, pragma_user_version");
    if (!rows) return rows.error();
    const Database::Row& marks = rows->at(0);
    if (marks == Database::Row{"0", "0", "0"}) return create_schema(database);
    if (parse_integer(marks[0]) != application_id) return fail("it is another program's database");
    if (parse_integer(marks[1]) != schema_version) {
        return fail("its schema is version {}, and this program reads version {}", marks[1], schema_version);
    }
    return success;
}

Result<Database> open_checked(const Path& path) {
    if (const Status created = create_privately(path); !created) return created.error();
    auto database = Database::open(path);
    if (!database) return database;
    Status status = execute_all(*database, {"PRAGMA locking_mode = EXCLUSIVE", "PRAGMA synchronous = FULL",
                                            "PRAGMA fullfsync = ON", "PRAGMA foreign_keys = ON"});
    if (status) status = database->in_transaction([&] { return check_or_create_schema(*database); });
    if (status) status = database->execute("PRAGMA journal_mode = WAL");
    if (!status) return status.error();
    return database;
}

}  // namespace

StoredTable StoredTable::from(std::string id, const GameSession& session, std::time_t touched) {
    return {std::move(id),
            session.player_one_token,
            session.player_two_token,
            std::string(session.rematch_wish ? name_of(*session.rematch_wish) : ""),
            touched,
            session.table.settings().round,
            table::save(session.table)};
}

Result<GameSession> StoredTable::to_session(Clock clock) const {
    auto table = table::restore(record, clock, new_seed());
    if (!table) return table.error();
    return GameSession{std::move(*table), player_one_token, player_two_token, table::parse_color(rematch_wish)};
}

Result<Store> Store::open(const Path& path) {
    auto database = open_checked(path);
    if (!database) return fail("cannot use the database {}: {}", quote_path(path), database.error().message);
    return Store(std::move(*database));
}

Result<std::vector<StoredTable>> Store::tables() {
    // Beside max(), SQLite gives the other columns of the row that has it.
    auto rows = database_.query(
        "SELECT id, player_one_token, player_two_token, rematch_wish, touched, max(round), record "
        "FROM tables LEFT JOIN games ON table_id = id GROUP BY id");
    if (!rows) return rows.error();
    std::vector<StoredTable> tables;
    for (Database::Row& row : *rows) {
        tables.push_back({row[0], row[1], row[2], row[3], parse_integer(row[4]).value_or(0),
                          static_cast<int>(parse_integer(row[5]).value_or(0)), std::move(row[6])});
    }
    return tables;
}

Result<std::string> Store::games_of(const std::string& id) {
    const auto rows = database_.query("SELECT record FROM games WHERE table_id = ? ORDER BY round", {id});
    if (!rows) return rows.error();
    std::string games;
    for (const Database::Row& row : *rows) games += row[0];
    return games;
}

Status Store::put(const StoredTable& table) {
    Status put = database_.execute(
        "INSERT INTO tables VALUES (?1, ?2, ?3, ?4, ?5) "
        "ON CONFLICT (id) DO UPDATE SET player_two_token = ?3, rematch_wish = ?4, touched = ?5",
        {table.id, table.player_one_token, table.player_two_token, table.rematch_wish, table.touched});
    if (!put) return put;
    return database_.execute(
        "INSERT INTO games VALUES (?1, ?2, ?3) ON CONFLICT (table_id, round) DO UPDATE SET record = ?3",
        {table.id, table.round, table.record});
}

Status Store::remove(const std::string& id) {
    return database_.execute("DELETE FROM tables WHERE id = ?", {id});
}

}  // namespace buddhichal::web
