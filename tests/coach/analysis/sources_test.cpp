#include "coach/analysis/sources.h"

#include <sstream>

#include "coach/analysis/analysis_support.h"
#include "support/catch.h"
#include "support/chess.h"

namespace buddhichal::analysis {
namespace {

using namespace test;

std::vector<InputItem> read_all(const ItemSource& source) {
    std::vector<InputItem> items;
    while (auto item = source()) items.push_back(std::move(*item));
    return items;
}

TEST_CASE("A bad EPD line gives an error with its line number, and reading continues", "[analysis]") {
    std::istringstream text(fmt::format("# A suite\n{0} bm Qh5;\n\n8/8 w\r\n{0} dm x;\n{0} id \"last\";", back_rank));
    const std::vector<InputItem> items = read_all(epd_source(text, Variant::Standard));
    REQUIRE(items.size() == 4);
    CHECK((items[0].location.line == 2 && items[1].location.line == 4 && items[3].location.line == 6));
    CHECK_THAT(error_of(items[0].task), StartsWith("bm: "));
    CHECK_FALSE(items[1].task);
    CHECK(error_of(items[2].task) == "dm: 'x' is not a valid mate distance");
    CHECK(items[3].task->id == "last");
    CHECK(error_of(read_position(fmt::format("{} id \"a\" bm Ra8;", back_rank), Variant::Standard).task) ==
          "id: a semicolon is missing before 'bm Ra8'");
}

TEST_CASE("A PGN source yields each position with its history, or only the last", "[analysis]") {
    const std::string pgn = "1. Nf3 Nf6 2. Ng1 *\n\n[Event \"?\"]\n\n1. e5 e5 2. d4 d5 *\n\n[Event \"?\"]\n\n1. d4 *\n";
    std::istringstream text(pgn);
    const std::vector<InputItem> items = read_all(pgn_source(text, false));
    REQUIRE(items.size() == 7);
    CHECK(items[0].task->played == move_of(Position(), "g1f3"));
    CHECK((!items[3].task->played && items[3].task->position_history.earlier_keys().size() == 3));
    CHECK((!items[4].task && items[4].location.line == 5 && items[5].location.game == 3));

    std::istringstream again(pgn);
    CHECK(read_all(pgn_source(again, true)).size() == 3);
}

TEST_CASE("The dialects of EPD give the same expectations", "[analysis]") {
    const char* rest =
        GENERATE("bm Ra8 Kd2; dm 1;", "; bm Ra8 + Kd2 !? ; dm 1", "0 1 bm Ra8+ Kd2 dm 1", "- bm Ra8, Kd2; dm 1",
                 "- - dm 1 bm Ra8 Kd2", "bm Ra8; Kd2; dm 1; c1 e4;", "dm 1; bm Ra8; e1d2");
    const InputItem item = read_position(fmt::format("6k1/5ppp/8/8/8/8/8/R3K3 w - - {}", rest), Variant::Standard);
    REQUIRE(item.task);
    const Position& position = item.task->position_history.position();
    CHECK(item.task->expected.best == std::vector{move_of(position, "a1a8"), move_of(position, "e1d2")});
    CHECK(item.task->expected.mate_in == 1);
}

TEST_CASE("A position's history stays short in a long game, and a game past the limit is refused", "[analysis]") {
    const auto last_item_of = [](int plies) {
        std::string game;
        for (int ply = 0; ply < plies; ply += 4) game += "Nf3 Nf6 Ng1 Ng8\n";
        std::istringstream text(game + "*");
        return read_all(pgn_source(text, true)).at(0);
    };
    CHECK(last_item_of(20'000).task->position_history.earlier_keys().size() == 150);
    CHECK(error_of(last_item_of(20'004).task) == "the game has 20004 plies, and the limit is 20000");
}

}  // namespace
}  // namespace buddhichal::analysis
