#pragma once

#include <cstdint>
#include <functional>
#include <initializer_list>
#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "base/system/files.h"

struct sqlite3;
struct sqlite3_stmt;

namespace buddhichal::web {

/// A connection to SQLite, for one thread at a time. Values reach a statement only as parameters.
class Database {
public:
    using Value = std::variant<std::int64_t, std::string_view>;
    /// Each column as text. A null is empty.
    using Row = std::vector<std::string>;

    static Result<Database> open(const Path& path);

    /// One statement, which stays prepared.
    Result<std::vector<Row>> query(const std::string& sql, std::initializer_list<Value> parameters = {});
    Status execute(const std::string& sql, std::initializer_list<Value> parameters = {});
    /// All of the work is done, or none.
    Status in_transaction(const std::function<Status()>& work);

private:
    struct Closer {
        void operator()(sqlite3* connection) const;
        void operator()(sqlite3_stmt* statement) const;
    };

    explicit Database(sqlite3* connection) : connection_(connection) {}

    Result<sqlite3_stmt*> prepare(const std::string& sql);
    Error last_error() const;

    std::unique_ptr<sqlite3, Closer> connection_;
    std::map<std::string, std::unique_ptr<sqlite3_stmt, Closer>> statements_;
};

}  // namespace buddhichal::web
