#include "web/storage/database.h"

#include <sqlite3.h>

namespace buddhichal::web {
namespace {

int bind_parameter(sqlite3_stmt* statement, int place, const Database::Value& value) {
    if (const auto* number = std::get_if<std::int64_t>(&value)) return sqlite3_bind_int64(statement, place, *number);
    const std::string_view text = std::get<std::string_view>(value);
    return sqlite3_bind_text64(statement, place, text.empty() ? "" : text.data(), text.size(), nullptr, SQLITE_UTF8);
}

Database::Row current_row(sqlite3_stmt* statement) {
    Database::Row row;
    for (int column = 0; column < sqlite3_column_count(statement); ++column) {
        const unsigned char* text = sqlite3_column_text(statement, column);
        row.emplace_back(text, text + sqlite3_column_bytes(statement, column));
    }
    return row;
}

}  // namespace

void Database::Closer::operator()(sqlite3* connection) const {
    sqlite3_close_v2(connection);
}

void Database::Closer::operator()(sqlite3_stmt* statement) const {
    sqlite3_finalize(statement);
}

Result<Database> Database::open(const Path& path) {
    sqlite3* connection = nullptr;
    // An absolute path is never taken for a URI or for ":memory:".
    const int code =
        sqlite3_open_v2(std::filesystem::absolute(path).c_str(), &connection, SQLITE_OPEN_READWRITE, nullptr);
    Database database(connection);
    if (code != SQLITE_OK) return database.last_error();
    // A server that has just been killed may hold its lock for a moment more.
    sqlite3_busy_timeout(connection, 1000);
    return database;
}

Result<std::vector<Database::Row>> Database::query(const std::string& sql, std::initializer_list<Value> parameters) {
    const auto statement = prepare(sql);
    if (!statement) return statement.error();
    int place = 0;
    for (const Value& value : parameters) {
        if (bind_parameter(*statement, ++place, value) != SQLITE_OK) return last_error();
    }
    std::vector<Row> rows;
    while (sqlite3_step(*statement) == SQLITE_ROW) rows.push_back(current_row(*statement));
    if (sqlite3_reset(*statement) != SQLITE_OK) return last_error();
    return rows;
}

Status Database::execute(const std::string& sql, std::initializer_list<Value> parameters) {
    if (const auto rows = query(sql, parameters); !rows) return rows.error();
    return success;
}

Status Database::in_transaction(const std::function<Status()>& work) {
    Status status = execute("BEGIN IMMEDIATE");
    if (status) status = work();
    if (status) status = execute("COMMIT");
    // It fails only where SQLite has rolled back by itself.
    if (!status) static_cast<void>(execute("ROLLBACK"));
    return status;
}

Result<sqlite3_stmt*> Database::prepare(const std::string& sql) {
    auto& kept = statements_[sql];
    if (!kept) {
        sqlite3_stmt* statement = nullptr;
        if (sqlite3_prepare_v2(connection_.get(), sql.c_str(), -1, &statement, nullptr) != SQLITE_OK) {
            return last_error();
        }
        kept.reset(statement);
    }
    return kept.get();
}

Error Database::last_error() const {
    if (sqlite3_errcode(connection_.get()) == SQLITE_BUSY) return fail("another program is using it");
    return Error{sqlite3_errmsg(connection_.get())};
}

}  // namespace buddhichal::web
