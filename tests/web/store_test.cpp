#include "web/hall_support.h"

namespace buddhichal::web {
namespace {

using namespace test;

constexpr std::time_t one_day = 86'400;

void run_sql(const std::string& file, const std::string& sql) {
    REQUIRE((*Database::open(file)).execute(sql));
}

TEST_CASE("A table opens again just as it was, whatever its names hold", "[web]") {
    const std::string name =
        GENERATE("Asha", "बिमल 🙂", "\"]\\", "'); DROP TABLE games; --", "{1-0} %;", "a  b", "?");
    TestHall hall;
    const auto [table, token] =
        hall.set_up({{"mode", "pass-and-play"}, {"name", name}, {"color", "random"}, {"turn_seconds", 90}});
    Visitor pair(hall, table, token);
    for (const char* move : {"e4", "d5", "exd5"}) REQUIRE(pair.play(move) == "done");
    REQUIRE(pair.act("offer-draw") == "done");
    hall.reopen();
    CHECK(Visitor(hall, table, token).state() == pair.state());
}

TEST_CASE("A database of version 1 opens whole", "[web]") {
    TestHall hall;
    hall.close();
    std::filesystem::copy_file(BUDDHICHAL_FIXTURES "/version-1-tables.db", hall.database,
                               std::filesystem::copy_options::overwrite_existing);
    web_calendar = 1'798'200'000;
    hall.reopen();
    CHECK(hall.warnings.empty());
    CHECK(hall->table_count() == 3);

    const Json friends = Visitor(hall, "friends", "bimals-token").state();
    CHECK(friends["you"] == Json{"white"});
    CHECK(friends["round"] == 2);
    CHECK(friends["moves"] == Json{"f3", "e5", "g4", "Qh4#"});
    CHECK(friends["rematch_wish"] == "black");
    CHECK(friends["seats"]["white"]["name"] == "बिमल");
    const Json pair = Visitor(hall, "pair", "ashas-token").state();
    CHECK(pair["mode"] == "pass-and-play");
    CHECK(pair["draw_offer"] == "white");
    CHECK(pair["timer"]["turn_seconds"] == 60);
    CHECK(Visitor(hall, "computer", "ashas-token").state()["seats"]["black"]["name"] == "Buddhichal (1500)");

    std::string games;
    hall->read_games("friends", [&](const Result<std::string>& read) { games = *read; });
    hall.run_until([&] { return !games.empty(); });
    CHECK_THAT(games, has_text("1. e4 1-0") && has_text("Qh4# 0-1"));
}

TEST_CASE("A table expires after its last move, unless somebody is at it", "[web]") {
    TestHall hall;
    const auto [idle, idle_token] = hall.set_up({{"mode", "friend"}});
    const auto [watched, watched_token] = hall.set_up({{"mode", "friend"}});
    const auto [played, token] = hall.set_up({{"mode", "pass-and-play"}});
    const Visitor watcher(hall, watched);
    web_calendar += default_keep_days * one_day;
    hall->tick();
    Visitor player(hall, played, token);
    REQUIRE(player.play("e4") == "done");
    player.leave();
    CHECK(hall->table_count() == 3);

    ++web_calendar;
    hall->tick();
    CHECK_FALSE(hall->find(idle));
    CHECK(hall->table_count() == 2);
    hall.reopen();
    CHECK(hall->find(played));
    hall.close();
    CHECK((*(*Database::open(hall.database)).query("SELECT table_id FROM games")) ==
          std::vector<Database::Row>{{played}});
}

TEST_CASE("A damaged table is reported and kept, and the others open", "[web]") {
    TestHall hall;
    const auto [damaged, token] = hall.set_up({{"mode", "friend"}});
    hall.set_up({{"mode", "friend"}});
    hall.close();
    run_sql(hall.database, fmt::format("UPDATE games SET record = '1. e5' WHERE table_id = '{}'", damaged));
    for (int start = 0; start < 2; ++start) hall.reopen();
    CHECK(hall->table_count() == 1);
    REQUIRE(hall.warnings.size() == 2);
    CHECK_THAT(hall.warnings[1], has_text(damaged));
}

TEST_CASE("A database that is newer, or another program's, is refused and left alone", "[web]") {
    const auto [sql, reason] = GENERATE(generators::table<std::string, std::string>(
        {{"PRAGMA user_version = 2", "version 2"}, {"PRAGMA application_id = 0", "another program's"}}));
    TestHall hall;
    hall.close();
    run_sql(hall.database, sql);
    const std::string before = hall.folder.read("tables.db");
    CHECK_THAT(Store::open(hall.database).error().message, has_text(reason));
    CHECK(hall.folder.read("tables.db") == before);
}

TEST_CASE("Only its owner may read a new database", "[web]") {
    using std::filesystem::perms;
    const TestHall hall;
    CHECK(std::filesystem::status(hall.database).permissions() == (perms::owner_read | perms::owner_write));
}

}  // namespace
}  // namespace buddhichal::web
