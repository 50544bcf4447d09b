#include "base/text/text.h"
#include "end_to_end/programs_support.h"
#include "support/catch.h"
#include "support/scratch_folder.h"

namespace buddhichal {
namespace {

using namespace test;

TEST_CASE("The referee reports the status of a game", "[end_to_end]") {
    CHECK(run_engine({"referee"}).output == "* White is to move.\n");
    CHECK(run_engine({"referee", "1. f3 e5", "2.g4", "d8h4"}).output == "0-1 Black wins by checkmate.\n");
    CHECK_THAT(run_engine({"referee", "--json", "--fen", "7k/8/6K1/8/8/8/8/5Q2 w", "Qf7"}).output,
               StartsWith(R"({"result":"1/2-1/2","reason":"stalemate","claims":[],)"));
    CHECK_THAT(
        run_engine({"referee", "--json", "--rules", "FIDE", "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1"}).output,
        StartsWith(R"({"result":"*","reason":"none","claims":["repetition"],"claiming_moves":{"repetition":["Ng8"]})"));
    CHECK(run_engine({"referee", "--every-ply", "e4"}).output == "* White is to move.\n* Black is to move.\n");
}

TEST_CASE("The referee explains the first illegal move, and fails", "[end_to_end]") {
    const auto result = run_engine({"referee", "d4", "e6", "Nc3", "Bb4", "Ne4", "Ke3"});
    CHECK(result.status == 1);
    CHECK_THAT(result.output, StartsWith("White's move 3, 'Ne4', is illegal. Your knight on c3 is pinned"));
    CHECK_THAT(run_engine({"referee", "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8 e4"}).output,
               has_text("The game is over. Draw by repetition"));
    CHECK_THAT(run_engine({"referee", "--json", "\"\\x"}).output, has_text(R"("illegal_move":"\"\\x")"));
    CHECK_THAT(run_engine({"referee", "--fen", "8/8/8/8/8/8/8/K7 w"}).output, has_text("Black has no king"));
    CHECK(run_engine({"referee", "--rules", "blitz"}).status == 2);
}

TEST_CASE("The referee suggests --pgn when its argument is a file", "[end_to_end]") {
    const ScratchFolder folder;
    CHECK_THAT(run_engine({"referee", folder.write("game.pgn", "1. e4 *\n")}).output, has_text("give it with --pgn"));
    CHECK_THAT(run_engine({"referee", "Ke2"}).output, has_text("the game is not legal"));
}

TEST_CASE("Book building uses the legal part of a game with a warning, but the referee rejects the game",
          "[end_to_end]") {
    const ScratchFolder folder;
    const std::string games = folder.write("games.pgn", "1. c4 (1. Kd3) e5 *\n\n1. g3 d5 2. Ke3 0-1\n");
    const auto built = run_engine({"book", "build", games, folder.path("book.bin")});
    CHECK_THAT(built.output, has_text("line 1: warning: 'Kd3'") && has_text("line 3: warning: 'Ke3'") &&
                                 has_text("4 moves from 2 of 2"));
    CHECK_THAT(run_engine({"referee", "--pgn", games}).output, has_text("an error in 2 of its 2 games"));
}

TEST_CASE("The referee checks every game or position of a file, with any line endings and letter case",
          "[end_to_end]") {
    const ScratchFolder folder;
    const auto rulings = [&](const char* option, std::string_view text) {
        return run_engine({"referee", "--rules", "fide", option, folder.write("file", text)}).output;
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

TEST_CASE("The referee applies FIDE's laws to a file, unless its tag or the flag names other rules", "[end_to_end]") {
    const ScratchFolder folder;
    const std::string moves = "1. Nc3 Nc6 2. Nb1 Nb8 3. Nc3 Nc6 4. Nb1 Nb8 5. d4 *\n";
    const std::string plain = folder.write("plain.pgn", moves);
    const std::string tagged = folder.write("tagged.pgn", "[Rules \"table\"]\n\n" + moves);
    CHECK(run_engine({"referee", "--pgn", plain}).output == "Game 1: * Black is to move.\n");
    CHECK(run_engine({"referee", "--pgn", tagged, "--rules", "fide"}).status == 0);
    check_failed(run_engine({"referee", "--pgn", tagged}), "Draw by repetition");
    check_failed(run_engine({"referee", "--pgn", plain, "--rules", "table"}), "Draw by repetition");
}

TEST_CASE("The verdicts on a long file come in order", "[end_to_end]") {
    const ScratchFolder folder;
    std::string games;
    std::string verdicts;
    for (int number = 1; number <= 3000; ++number) {
        games += number % 7 == 0 ? "1. e4 e5 *\n\n" : "1. d4 *\n\n";
        verdicts += fmt::format("Game {}: * {} is to move.\n", number, number % 7 == 0 ? "White" : "Black");
    }
    CHECK(run_engine({"referee", "--pgn", folder.write("games.pgn", games)}).output == verdicts);
}

}  // namespace
}  // namespace buddhichal
