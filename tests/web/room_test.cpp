#include "web/hall_support.h"

namespace buddhichal::web {
namespace {

using namespace test;
using namespace std::chrono_literals;

TEST_CASE("A move is neither shown nor confirmed until it is stored", "[web]") {
    TestHall hall;
    const auto [table, token] = hall.set_up({{"mode", "pass-and-play"}});
    Visitor player(hall, table, token);
    player.send(player.move_message("e4"));
    CHECK(player.answers().size() == 1);
    CHECK(player.state()["moves"].empty());
    hall.run_until([&] { return player.answers().size() == 2; });
    CHECK(player.state()["moves"] == Json{"e4"});
}

TEST_CASE("A move sent twice is played once, however it is spelt and however late", "[web]") {
    TestHall hall;
    const auto [table, token] = hall.set_up({{"mode", "pass-and-play"}});
    Visitor player(hall, table, token);
    Json first = player.move_message("Nf3");
    player.send(first);
    player.send(first);
    player.await_plies(1);
    CHECK(player.answers() == std::vector<std::string>(3, "done"));

    for (const char* move : {"Nf6", "Ng1", "Ng8"}) REQUIRE(player.play(move) == "done");
    first["move"] = "g1f3";
    CHECK(player.ask(first) == "done");
    CHECK(Visitor(hall, table).ask(first) == "no-seat");
    first["move"] = "e4";
    CHECK(player.ask(first) == "stale");
    CHECK(player.state()["moves"].size() == 4);
}

TEST_CASE("The free seat goes to one of two who ask at once, and stays theirs", "[web]") {
    TestHall hall;
    const auto [table, token] = hall.set_up({{"mode", "friend"}, {"color", "white"}});
    Visitor host(hall, table, token);
    CHECK(host.play("e4") == "not-allowed");
    CHECK(host.ask({{"type", "join"}}) == "not-allowed");

    Visitor first(hall, table);
    Visitor second(hall, table, "a token of its own choosing");
    CHECK(second.token() != "a token of its own choosing");
    first.send({{"type", "join"}, {"name", " Bimal "}});
    CHECK(second.ask({{"type", "join"}}) == "no-seat");
    CHECK(first.state()["you"] == Json{"black"});
    CHECK(second.state()["seats"]["black"]["name"] == "Bimal");
    CHECK(second.state().dump().find(first.token()) == std::string::npos);

    hall.reopen();
    Visitor back(hall, table, first.token());
    CHECK(back.ask({{"type", "join"}}) == "done");
    CHECK(back.state()["you"] == Json{"black"});
}

TEST_CASE("Nobody answers their own offer, or has a rematch alone", "[web]") {
    TestHall hall;
    const auto [table, token] = hall.set_up({{"mode", "friend"}});
    Visitor host(hall, table, token);
    Visitor guest(hall, table);
    REQUIRE(guest.ask({{"type", "join"}}) == "done");
    CHECK(guest.act("resign") == "not-allowed");
    CHECK(host.act("rematch") == "not-allowed");
    REQUIRE(host.act("offer-draw") == "done");
    CHECK(host.act("accept-draw") == "not-allowed");
    CHECK(Visitor(hall, table).act("accept-draw") == "no-seat");
    REQUIRE(guest.act("accept-draw") == "done");

    for (int time = 0; time < 2; ++time) REQUIRE(host.act("rematch") == "done");
    CHECK(guest.state()["round"] == 1);
    REQUIRE(guest.act("rematch") == "done");
    CHECK(guest.state()["you"] == Json{"white"});
    CHECK(guest.ask({{"type", "rematch"}, {"round", 1}}) == "done");
    CHECK(guest.ask({{"type", "resign"}, {"round", 1}}) == "stale");
    CHECK(guest.state()["round"] == 2);
}

TEST_CASE("One who holds both seats answers an offer for the other side, before the move or after", "[web]") {
    TestHall hall;
    const auto [table, token] = hall.set_up({{"mode", "pass-and-play"}});
    Visitor pair(hall, table, token);
    REQUIRE(pair.act("offer-draw") == "done");
    if (GENERATE(false, true)) REQUIRE(pair.play("e4") == "done");
    CHECK(pair.act("decline-draw") == "done");
    CHECK(pair.state()["news"] == "Black declines the draw.");
    CHECK(pair.state()["seats"]["white"]["moves_until_offer"] == 5);
}

TEST_CASE("The timer moves for a player who is there, and rests while none is", "[web]") {
    TestHall hall;
    const auto [table, token] = hall.set_up({{"mode", "pass-and-play"}, {"turn_seconds", 30}});
    Visitor watcher(hall, table);
    web_time += 1h;
    hall->tick();
    CHECK(watcher.state()["timer"]["milliseconds_left"].is_null());

    Visitor player(hall, table, token);
    web_time += 10s;
    player.leave();
    web_time += GENERATE(15s, 5000s);
    hall->tick();
    Visitor reloaded(hall, table, token);
    CHECK(reloaded.state()["timer"]["milliseconds_left"] == 20'000);
    web_time += 20s;
    hall->tick();
    reloaded.await_plies(1);
    CHECK(reloaded.state()["timer_plies"] == Json{0});
    CHECK_THAT(reloaded.state()["news"], StartsWith("Time ran out"));
}

TEST_CASE("The timer waits for a host who is away when the friend sits down", "[web]") {
    TestHall hall;
    const auto [table, token] = hall.set_up({{"mode", "friend"}, {"turn_seconds", 30}});
    Visitor guest(hall, table, std::string(32, '7'));
    REQUIRE(guest.ask({{"type", "join"}}) == "done");
    CHECK(guest.token() == std::string(32, '7'));
    web_time += 1min;
    hall->tick();
    CHECK(Visitor(hall, table, token).state()["timer"]["milliseconds_left"] == 30'000);
}

TEST_CASE("The computer replies, also when the server has stopped in between", "[web]") {
    TestHall hall;
    const auto [table, token] = hall.set_up({{"mode", "computer"}, {"level", GENERATE("easy", "hard")}});
    REQUIRE(Visitor(hall, table, token).play("a3") == "done");
    hall.reopen();
    Visitor player(hall, table, token);
    player.await_plies(2);
    CHECK(player.state()["turn"] == "white");
    CHECK(Visitor(hall, table).ask({{"type", "join"}}) == "no-seat");
}

TEST_CASE("A game is reviewed only once it is over, for all who ask", "[web]") {
    TestHall hall;
    const auto [table, token] = hall.set_up({{"mode", "pass-and-play"}});
    Visitor pair(hall, table, token);
    for (const char* move : {"f3", "e5", "g4"}) REQUIRE(pair.play(move) == "done");
    CHECK(pair.ask({{"type", "review"}}) == "not-allowed");
    REQUIRE(pair.play("Qh4") == "done");
    REQUIRE(pair.ask({{"type", "review"}}) == "done");
    hall.run_until([&] { return !pair.latest("review").is_null(); });
    CHECK(pair.latest("review")["marks"].back()["move"] == "2. g4??");

    Visitor watcher(hall, table);
    REQUIRE(watcher.ask({{"type", "review"}}) == "done");
    CHECK(watcher.latest("review") == pair.latest("review"));
}

TEST_CASE("Watchers cannot crowd a player out", "[web][long]") {
    TestHall hall;
    const auto [table, token] = hall.set_up({{"mode", "pass-and-play"}});
    std::list<Visitor> crowd;
    while (crowd.size() < most_watchers) REQUIRE(crowd.emplace_back(hall, table).greeting == "done");
    CHECK(Visitor(hall, table).greeting == "full");
    for (std::size_t tab = 0; tab < most_sockets_per_player; ++tab) {
        REQUIRE(crowd.emplace_back(hall, table, token).greeting == "done");
    }
    CHECK(Visitor(hall, table, token).greeting == "full");
}

TEST_CASE("A table takes only so many actions at once", "[web]") {
    TestHall hall;
    const auto [table, token] = hall.set_up({{"mode", "pass-and-play"}});
    Visitor player(hall, table, token);
    for (std::size_t count = 0; count < most_waiting_changes; ++count) player.send(player.move_message("e4"));
    CHECK(player.play("e4") == "too-fast");
}

}  // namespace
}  // namespace buddhichal::web
