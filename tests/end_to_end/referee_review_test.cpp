#include "base/text/text.h"
#include "support/catch.h"
#include "support/process.h"
#include "support/scratch_folder.h"

namespace buddhichal {
namespace {

using namespace test;

Process::Ending subcommand(const char* name, std::vector<std::string> arguments) {
    arguments.insert(arguments.begin(), {BUDDHICHAL_ENGINE, name});
    return Process(arguments).finish();
}

constexpr std::string_view three_games =
    "[White \"A\"]\n\n1. f3 {mine} e5 2. g4 Qh4# 0-1\n\n[White \"B\"]\n\n1. e4 e5 2. O-O d6 *\n\n[White \"C\"]\n\n1. "
    "d4 "
    "1-0\n";

TEST_CASE("The referee gives the state of a game", "[end_to_end]") {
    CHECK(subcommand("referee", {}).output == "* White is to move.\n");
    CHECK(subcommand("referee", {"1. f3 e5", "2.g4", "d8h4"}).output == "0-1 Black wins by checkmate.\n");
    CHECK_THAT(subcommand("referee", {"--json", "--fen", "7k/8/6K1/8/8/8/8/5Q2 w", "Qf7"}).output,
               StartsWith(R"({"result":"1/2-1/2","reason":"stalemate","claims":[],)"));
    CHECK_THAT(
        subcommand("referee", {"--json", "--rules", "FIDE", "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1"}).output,
        StartsWith(R"({"result":"*","reason":"none","claims":["repetition"],"claiming_moves":{"repetition":["Ng8"]})"));
    CHECK(subcommand("referee", {"--every-ply", "e4"}).output == "* White is to move.\n* Black is to move.\n");
}

TEST_CASE("The referee explains the first illegal move, and fails", "[end_to_end]") {
    const auto ending = subcommand("referee", {"d4", "e6", "Nc3", "Bb4", "Ne4", "Ke3"});
    CHECK(ending.status == 1);
    CHECK_THAT(ending.output, StartsWith("White's move 3, 'Ne4', is illegal. Your knight on c3 is pinned"));
    CHECK_THAT(subcommand("referee", {"Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8 e4"}).output,
               has_text("The game is over. Draw by repetition"));
    CHECK_THAT(subcommand("referee", {"--json", "\"\\x"}).output, has_text(R"("illegal_move":"\"\\x")"));
    CHECK_THAT(subcommand("referee", {"--fen", "8/8/8/8/8/8/8/K7 w"}).output, has_text("Black has no king"));
    CHECK(subcommand("referee", {"--rules", "blitz"}).status == 2);
}

TEST_CASE("The referee tells how to give it a file", "[end_to_end]") {
    const ScratchFolder folder;
    CHECK_THAT(subcommand("referee", {folder.write("game.pgn", "1. e4 *\n")}).output, has_text("give it with --pgn"));
    CHECK_THAT(subcommand("referee", {"Ke2"}).output, has_text("the game is not legal"));
}

TEST_CASE("The legal part of a game is used with a warning, but not by the referee", "[end_to_end]") {
    const ScratchFolder folder;
    const std::string games = folder.write("games.pgn", "1. c4 (1. Kd3) e5 *\n\n1. g3 d5 2. Ke3 0-1\n");
    const auto built = subcommand("book", {"build", games, folder.path("book.bin")});
    CHECK_THAT(built.output, has_text("line 1: warning: 'Kd3'") && has_text("line 3: warning: 'Ke3'") &&
                                 has_text("4 moves from 2 of 2"));
    CHECK_THAT(subcommand("referee", {"--pgn", games}).output, has_text("a fault in 2 of its 2 games"));
}

TEST_CASE("The referee rules on every game or position of a file, however it is saved", "[end_to_end]") {
    const ScratchFolder folder;
    const auto rulings = [&](const char* option, std::string_view text) {
        return subcommand("referee", {"--rules", "fide", option, folder.write("file", text)}).output;
    };
    const auto from_windows = [](std::string_view text) {
        return "\xEF\xBB\xBF\r\n" + replace_all(text, "\n", "\r\n");
    };
    CHECK_THAT(rulings("--pgn", three_games), has_text("Game 1: 0-1") && has_text("Game 2: White's move 2, 'O-O'") &&
                                                  has_text("Game 3: * Black is to move. The result is given as 1-0."));
    CHECK(rulings("--pgn", from_windows(to_lower(three_games))) ==
          replace_all(rulings("--pgn", three_games), "O-O", "o-o"));

    const std::string_view positions =
        "# Locked\n8/6k1/8/1p2p2p/1P2P2P/8/8/1K6 w - - id \"a\";\n\nk7/8/8/8/8/8/8/KR6 b - -\n";
    CHECK_THAT(rulings("--epd", positions), has_text("1: 1/2-1/2 Draw by a dead") && has_text("2: * Black"));
    CHECK(rulings("--epd", from_windows(positions)) == rulings("--epd", positions));
    CHECK_THAT(rulings("--epd", "\nnonsense"), has_text("line 2"));
    CHECK_THAT(rulings("--pgn", ""), has_text("holds no games"));
}

TEST_CASE("A player's report is one page, and its analyses serve the practice", "[end_to_end]") {
    const ScratchFolder folder;
    const std::string games = folder.write("games.pgn", three_games);
    const auto run = [&](const char* name, const char* player) {
        return Process({"/usr/bin/env", "XDG_DATA_HOME=" + folder.path("data"), BUDDHICHAL_ENGINE, name, games,
                        "--player", player, "--nodes", "3000"})
            .finish()
            .output;
    };
    CHECK_THAT(run("review", "Nobody"), has_text("has no game of 'Nobody'"));
    CHECK_THAT(run("review", "a"), has_text("A: 1 game,") && has_text("games-report.html"));
    CHECK_THAT(folder.read("games-report.html"), has_text("2. g4??"));
    const std::string analyses = folder.read("data/buddhichal/analyses.txt");
    CHECK_THAT(run("practise", "a"), has_text("Find a better move for White"));
    CHECK(folder.read("data/buddhichal/analyses.txt") == analyses);
    CHECK_THAT(folder.read("data/buddhichal/practice.json"), has_text("g2g4"));
}

TEST_CASE("A review covers the good games, and overwrites nothing", "[end_to_end]") {
    const ScratchFolder folder;
    const std::string path = folder.write("games.pgn", three_games);
    folder.write("games-reviewed.pgn", "precious");
    const auto ending = subcommand("review", {path, "--nodes", "3000"});
    CHECK(ending.status == 1);
    CHECK_THAT(ending.output, has_text("2. g4??") && has_text("1 of 3 games could not be read"));
    CHECK_THAT(folder.read("games-reviewed-2.pgn"), has_text("mine") && has_text("[White \"C\"]"));
    CHECK_THAT(folder.read("games-reviewed-2-game-2.svg"), has_text("C - Black"));
    CHECK_THAT(subcommand("review", {path, "--output", path}).output, has_text("exists already"));
    CHECK(folder.read("games-reviewed.pgn") == "precious");
    CHECK(folder.read("games.pgn") == three_games);
}

}  // namespace
}  // namespace buddhichal
