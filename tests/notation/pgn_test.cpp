#include "support/pgn.h"

#include "base/text/text.h"
#include "chess/setup/fen.h"
#include "notation/pgn_writer.h"
#include "support/catch.h"
#include "support/chess.h"

namespace buddhichal::notation {
namespace {

using namespace test;

constexpr const char* annotated_game = R"([Event "Club night"]
[Site "?"]
[Date "????.??.??"]
[Round "?"]
[White "Blanc"]
[Black "Noir é"]
[Result "1-0"]

{Start} 1. e4 $1 {Best by test} 1... e5 (1... c5 2. Nf3 (2. c3) 2... d6) 2. Nf3
Nc6 3. Bc4 Nf6 $6 4. O-O 1-0

)";

TEST_CASE("A game in export format is written back unchanged", "[notation]") {
    const PgnGame game = pgn_game_of(annotated_game);
    CHECK(game.main_line.moves.size() == 7);
    CHECK(game.main_line.moves[1].variations.at(0).moves.at(1).variations.size() == 1);
    CHECK(game.result == PgnResult::WhiteWins);
    CHECK(to_pgn(game) == annotated_game);
}

TEST_CASE("A game as people save it reads like the clean one", "[notation]") {
    const auto [clean, saved] = GENERATE(generators::table<std::string, std::string>({
        {"\n", "\r\n"},
        {"\n", "\r"},
        {"\n", "\n\n"},
        {"\n\n{", "\n{"},
        {"[Event", "\xEF\xBB\xBF[Event"},
        {"é", "\xE9"},
        {"O-O", "0-0"},
        {"e4 $1", "e4!"},
        {"Nf6 $6", "nf6?!"},
        {". ", "."},
        {"{Best by test}", "; Best by test\n"},
        {" 1-0\n", "\n"},
        {"[Result \"1-0\"]\n", ""},
        {"[White ", "[WHITE "},
    }));
    CHECK(to_pgn(pgn_game_of(replace_all(annotated_game, clean, saved))) == annotated_game);
}

TEST_CASE("Games need neither tags nor results", "[notation]") {
    const auto entries = entries_of("1. e4 e5 2. Nf3\n\n1. d4 d5 1/2-1/2\nc4 c5");
    REQUIRE(entries.size() == 3);
    CHECK(entries[0].game.main_line.moves.size() == 3);
    CHECK(entries[1].game.result == PgnResult::Draw);
    CHECK(entries[2].first_line == 4);
}

TEST_CASE("Set-up positions and Chess960 are read and written", "[notation]") {
    const PgnGame game =
        pgn_game_of("[Variant \"fischerandom\"]\n[FEN \"1r2k3/8/8/8/8/8/8/5KR1 b Gb - 0 9\"]\n9... O-O-O 10. O-O *");
    CHECK_THAT(to_fen(game.final_position()), StartsWith("2kr4/8/8/8/8/8/8/5RK1 b"));
    CHECK_THAT(to_pgn(game), has_text("[Variant \"Chess960\"]") && has_text("9... O-O-O 10. O-O *"));
    CHECK(pgn_game_of(to_pgn(game)).final_position().key() == game.final_position().key());
}

TEST_CASE("A bad game is reported with its line, and the next is still read", "[notation]") {
    const auto [bad, line, reason] = GENERATE(generators::table<std::string, std::size_t, std::string>({
        {"1. e4 e5\n2. Ke3 Nc6 1-0", 4, "Ke3"},
        {"1. e4 (1. d4 e5 *", 3, "never closed"},
        {"1. e4 ) e5 *", 3, "closes no variation"},
        {"1. e4 {oops e5 *", 3, "never closed"},
        {"[FEN \"8/8/8/8/8/8/8/8 w - - 0 1\"]\n*", 1, "FEN"},
        {"[Variant \"Atomic\"]\n1. e4 *", 1, "Atomic"},
        {"[White Nobody]\n1. e4 *", 3, "not a tag"},
    }));
    const auto entries = entries_of("[Event \"Bad\"]\n\n" + bad + "\n\n" + annotated_game);
    REQUIRE(entries.size() == 2);
    const PgnFault fault = entries[0].fault.value_or(PgnFault());
    CHECK(fault.line == line);
    CHECK_THAT(fault.reason, has_text(reason));
    CHECK(to_pgn(entries[1].game) == annotated_game);
}

TEST_CASE("Input past a limit is refused", "[notation]") {
    const auto reason_for = [](const std::string& text) {
        return entries_of(text).at(0).fault.value_or(PgnFault()).reason;
    };
    std::string nested = "1. e4";
    for (int depth = 0; depth < 10'000; ++depth) nested += " (1. e4";
    CHECK_THAT(reason_for(nested), has_text("nested more than 100"));
    CHECK_THAT(reason_for(std::string(longest_pgn_game + 1, 'a')), has_text("longer than 4 MB"));
    CHECK_THAT(reason_for("\x1F\x8B\x08 and so on"), has_text("compressed"));
}

TEST_CASE("Whatever tags and comments hold, they stay text", "[notation]") {
    PgnGame game = pgn_game_of("1. e4 e5 *");
    game.set_tag("White", "a\"] \\\n[Result \"0-1");
    game.main_line.moves[0].comment = "} 1... c5 1-0\n\n[Event \"x\"] {";
    const PgnGame again = pgn_game_of(to_pgn(game));
    CHECK(again.tag("White") == "a\"] \\ [Result \"0-1");
    CHECK(again.result == PgnResult::Unknown);
    CHECK(again.final_position().key() == game.final_position().key());
}

}  // namespace
}  // namespace buddhichal::notation
