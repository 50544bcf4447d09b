#include "chess/pgn/reader/pgn_reader.h"

#include <string>
#include <vector>

#include "base/random.h"
#include "base/text/text.h"
#include "chess/notation/fen.h"
#include "chess/pgn/pgn_support.h"
#include "chess/pgn/pgn_writer.h"
#include "chess/pgn/reader/random_games_support.h"
#include "support/catch.h"
#include "support/pgn.h"

namespace buddhichal::notation {
namespace {

using namespace test;

TEST_CASE("Non-standard formatting gives the same game as export format", "[reader]") {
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

TEST_CASE("Set-up positions and Chess960 are read and written", "[reader]") {
    const PgnGame game =
        pgn_game_of("[Variant \"fischerandom\"]\n[FEN \"1r2k3/8/8/8/8/8/8/5KR1 b Gb - 0 9\"]\n9... O-O-O 10. O-O *");
    CHECK_THAT(to_fen(game.final_position()), StartsWith("2kr4/8/8/8/8/8/8/5RK1 b"));
    CHECK_THAT(to_pgn(game), has_text("[Variant \"Chess960\"]") && has_text("9... O-O-O 10. O-O *"));
    CHECK(pgn_game_of(to_pgn(game)).final_position().key() == game.final_position().key());
}

TEST_CASE("A malformed game is reported with its line number, and the next game is still read", "[reader]") {
    const auto [bad, line, reason] = GENERATE(generators::table<std::string, std::size_t, std::string>({
        {"1. e4 e5\n2. Ke3 Nc6 1-0", 4, "Ke3"},
        {"1. e4 (1. d4 e5 *", 3, "never closed"},
        {"1. e4 e5 1. d4 ) d5 *", 3, "closes no variation"},
        {"1. e4 {oops e5 *", 3, "never closed"},
        {"[FEN \"8/8/8/8/8/8/8/8 w - - 0 1\"]\n*", 1, "FEN"},
        {"[Variant \"Atomic\"]\n1. e4 *", 1, "Atomic"},
        {"[White \"Nobo\n1. e4 *", 3, "not a tag"},
        {"1. e4 e5\n2. Cc3 Cc6 *", 4, "letter 'C'"},
        {"1. e4 d5 2. d4 e5 3. Dxe5 *", 3, "letter 'D'"},
        {"1. e4 e5 2. Pf3 *", 3, "Dutch knight"},
        {"1. e4 {oops 1-0\n", 3, "never closed"},
        {"1. P-K4 P-K4 *", 3, "P-K4"},
        {"1. e4 e5 2. N f3 *", 3, "'N' is not a move"},
        {"1. e4 e5 1-0 2. Nf3 Nc6", 3, "go on after the result"},
    }));
    const auto entries = entries_of("[Event \"Bad\"]\n\n" + bad + "\n\n" + annotated_game);
    REQUIRE(entries.size() == 2);
    const PgnError error = entries[0].error.value_or(PgnError());
    CHECK(error.line == line);
    CHECK_THAT(error.reason, has_text(reason));
    CHECK(to_pgn(entries[1].game) == annotated_game);
}

TEST_CASE("Unambiguous non-standard input is read without a warning", "[reader]") {
    const auto [saved, clean] = GENERATE(generators::table<std::string, std::string>({
        {"1. e4 a6N 2. Nf3± ⌓Nc6 (!) *", "1. e4 a6 $146 2. Nf3 $16 Nc6 $142 $1 *"},
        {"1. e4 f5 2. Qh5+= g6+= *", "1. e4 f5 2. Qh5+ $10 g6 $14 *"},
        {"1. E4 d5 2. Exd5 1/2", "1. e4 d5 2. exd5 1/2-1/2"},
        {"1. e4, e5 2 Nf3 2 ... Nc6 1-0 1-0", "1. e4 e5 2. Nf3 Nc6 1-0"},
        {"[FEN \"7k/PP6/8/8/8/8/8/K7 w\"] a8N Kh7 b8(Q)N *", "1. a8=N Kh7 2. b8=Q $146 *"},
        {"[FEN \"7k/8/8/8/8/8/8/4K2R b K\"] 30... Kg8 31.0-0 *", "1... Kg8 2. O-O *"},
        {"Round 1: Rai - Lama, Pokhara 1.e4 e5\n2.Nf3 1-0 [White resigns]\n\nRoom B2", "1. e4 e5 2. Nf3 1-0"},
        {"The Sicilian: 1.e4 c5\n[White \"A\"]\n1. d4 *", "1. d4 *"},
        {"FEN: 4k3/8/8/8/8/8/4P3/4K3 b - - 0 7\n\n7... Kd7 *", "7... Kd7 *"},
        {"> [Event “Open [U18]”]\n>\n> 1) e4 e5 D 2) Nf3 1-0 (2. c3)", "1. e4 e5 $201 2. Nf3 (2. c3) 1-0"},
        {"1. e4 (1. d4 1-0) e5 0-1", "1. e4 (1. d4) 1... e5 0-1"},
        {"1. e4 {see\n\n1. d4 or\n[Event \"x\"]} e5 *", "1. e4 {see 1. d4 or [Event \"x\"]} 1... e5 *"},
        {"[pgn][White \"A\"]\n1. e4 1-0 Black resigns [/pgn]", "1. e4 1-0"},
    }));
    const auto entries = entries_of(saved);
    REQUIRE(entries.size() == 1);
    CHECK(entries[0].warnings.empty());
    CHECK(movetext_of(pgn_game_of(saved)) == clean);
}

TEST_CASE("A forfeit is not castling, and stays in its tag", "[reader]") {
    const std::string moves = "1. d4 g6 2. c4 Bg7 3. Nc3 Nf6 4. e4 ";
    const PgnGame forfeit = pgn_game_of("[Result \"0-0\"]\n" + moves + "0-0");
    CHECK(forfeit.main_line.moves.size() == 7);
    CHECK_THAT(to_pgn(forfeit), has_text("[Result \"0-0\"]"));
    CHECK(to_pgn(pgn_game_of(to_pgn(forfeit))) == to_pgn(forfeit));
    CHECK(pgn_game_of("[Result \"0-0\"]\n" + moves + "0-0 0-0").main_line.moves.size() == 8);
    CHECK(pgn_game_of(moves + "0-0").main_line.moves.size() == 8);
}

TEST_CASE("Chess960 is detected without a Variant tag, but not from unusable castling rights alone", "[reader]") {
    CHECK(pgn_game_of("[FEN \"rkrnnqbb/pppppppp/8/8/8/8/PPPPPPPP/RKRNNQBB w KQkq\"] e4 *").start.is_chess960());
    const std::string later = "[FEN \"4k3/8/8/8/8/8/8/5K1R w K\"] ";
    CHECK(pgn_game_of(later + "O-O *").start.is_chess960());
    CHECK_FALSE(pgn_game_of(later + "Rh2 *").start.is_chess960());
}

TEST_CASE("Questionable input is used with a warning, and no text is lost", "[reader]") {
    const auto [saved, warning, written] = GENERATE(generators::table<std::string, std::string, std::string>({
        {"1. d4\n(1. c4 Ke6 2. g3) d5 *", "'Ke6' is not legal", "1. d4 (1. c4 {Not read: Ke6 2. g3}) 1... d5 *"},
        {"1. d4 d5\n2. Ke4 Ke5 1/2", "the game ends there", "1. d4 d5 {Not read: Ke4 Ke5} 1/2-1/2"},
        {"1. d4\nd5; 2. c4 e6", "after this ;", "1. d4 d5 {2. c4 e6} *"},
        {"1. d4 d5\n(1... f5 1-0 Rai) 2. c4 *", "'Rai' is not a move", "1. d4 d5 (1... f5 {Not read: Rai}) 2. c4 *"},
        {"1. d4\nKe6 1-0", "the game ends there", "1. d4 {Not read: Ke6} 1-0"},
        {"1. d4 d5 2.\nN", "'N' is not a move", "1. d4 d5 {Not read: N} *"},
        {"1. d4\n{flag fell", "never closed", "1. d4 {Not read: flag fell} *"},
        {"1. d4\n(1. c4 e5 0-1", "never closed", "1. d4 (1. c4 e5) 0-1"},
        {"[Result \"0-1\"]\n1. d4 d5", "cut short", "1. d4 d5 0-1"},
        {"[Result \"0-1\"]\n1. d4 d5 1-0", "both 0-1 and 1-0", "1. d4 d5 1-0"},
        {"1. d4 d5\n3. c4 e6 4. g3 *", "number 3, where 2 is due", "1. d4 d5 2. c4 e6 3. g3 *"},
        {"1. d4\n{a d5 2. c4 {b} e6 *", "is a } missing", "1. d4 {a d5 2. c4 (b} 1... e6 *"},
        {"1. d4\n{\xE9} d5 {\xE9} *", "Windows-1252", "1. d4 {é} 1... d5 {é} *"},
    }));
    const auto entries = entries_of(saved);
    REQUIRE(entries.size() == 1);
    CHECK(entries[0].is_usable());
    REQUIRE(entries[0].warnings.size() == 1);
    CHECK(entries[0].warnings[0].line == 2);
    CHECK_THAT(entries[0].warnings[0].text, has_text(warning));
    CHECK(movetext_of(entries[0].game) == written);
}

TEST_CASE("Input that exceeds a limit or is compressed is rejected", "[reader]") {
    const auto reason_for = [](const std::string& text) {
        return entries_of(text).at(0).error.value_or(PgnError()).reason;
    };
    std::string nested = "1. e4";
    for (int depth = 0; depth < 10'000; ++depth) nested += " (1. e4";
    CHECK_THAT(reason_for(nested), has_text("nested more than 100"));
    CHECK_THAT(reason_for(std::string(max_pgn_game_bytes + 1, 'a')), has_text("longer than 4 MB"));
    CHECK_THAT(reason_for("\x1F\x8B\x08 and so on"), has_text("compressed"));
}

TEST_CASE("Random games survive a round trip in every formatting style", "[reader]") {
    const auto [name, style] = GENERATE(generators::table<std::string, PgnStyle>({
        {"clean", {}},
        {"spaced results", {.results = {"*", "1 - 0", "0 : 1", "½ – ½"}}},
        {"decimal results", {.results = {"*", "1.0-0.0", "0.0-1.0", "0,5-0,5"}}},
        {"doubled results", {.results = {"*", "1-0 1-0", "0-1\n0-1", "1/2-1/2 1/2"}}},
        {"glued results", {.before_result = "", .before_symbol = ""}},
        {"symbols between moves", {.before_symbol = " "}},
        {"zeros", {.after_number = ".", .castling_letter = "0"}},
        {"bare numbers", {.space = "\n", .after_number = "\n"}},
        {"a paragraph for each move", {.space = "\r\n\r\n"}},
        {"wide spaces", {.before_result = "\u00A0", .space = "\u2009", .after_number = ".\u3000"}},
        {"spaces of no width", {.space = "\u200B", .after_number = ".\u2060"}},
        {"curly quotes", {.quotes = {"“", "”"}}},
        {"no quotes", {.quotes = {"", ""}}},
        {"one line after another", {.between_games = "\n"}},
        {"nothing between games", {.between_games = ""}},
        {"titles", {.between_games = "\n\n=====\nRound 2 (12 May 2024): my 1.e4 games; A - B 1-0\n***\n\n17\n\n"}},
        {"no tags", {.has_tags = false}},
        {"no tags or results", {.results = {}, .has_tags = false}},
        {"a game on each line", {.results = {}, .between_games = "\n", .has_tags = false}},
    }));
    INFO(name);
    Random random(18);
    std::vector<PgnGame> games;
    std::string file;
    for (int count = 0; count < 40; ++count) {
        games.push_back(random_game(random, style.has_tags));
        if (style.results[1].empty()) games.back().result = PgnResult::Unknown;
        file.append(style.between_games).append(format_game(games.back(), style));
    }
    const auto entries = entries_of(file.append(style.between_games));
    for (std::size_t index = 0; index < games.size(); ++index) {
        REQUIRE(to_pgn(entries.at(index).game) == to_pgn(games[index]));
        CHECK((!entries[index].error && entries[index].warnings.empty()));
    }
    CHECK(entries.size() == games.size());
}

TEST_CASE("A closing bracket too many is ignored, with a warning", "[reader]") {
    const auto entries = entries_of("1. d4 (1. c4 (1. f4))) d5 2. c4 ) e6 *");
    CHECK((entries.at(0).game.moves().size() == 4 && !entries[0].error));
    CHECK_THAT(entries[0].warnings.at(1).text, has_text("closes no variation"));
}

TEST_CASE("Each way of writing a pass gives the same game", "[reader]") {
    const std::string pass = GENERATE("<>", "Z0", "0000");
    CHECK(to_pgn(pgn_game_of("1. d4 " + pass + " 2. c4 *")) == to_pgn(pgn_game_of("1. d4 -- 2. c4 *")));
}

}  // namespace
}  // namespace buddhichal::notation
