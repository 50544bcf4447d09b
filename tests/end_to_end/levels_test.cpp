#include "support/catch.h"
#include "support/process.h"
#include "support/scratch_folder.h"

namespace buddhichal {
namespace {

using namespace test;

TEST_CASE("The level flag sets the option's default", "[end_to_end]") {
    CHECK_THAT(Process({BUDDHICHAL_ENGINE}).ask("uci", "uciok"),
               has_text("option name Level type combo default Full var Easy var Normal var Hard var Full\n"));
    CHECK_THAT(Process({BUDDHICHAL_ENGINE, "--level", "easy"}).ask("uci", "uciok"),
               has_text("Level type combo default Easy"));
    CHECK_THAT(Process({BUDDHICHAL_ENGINE, "--level", "900"}).ask("uci", "uciok"),
               has_text("UCI_LimitStrength type check default true") && has_text("UCI_Elo type spin default 900"));
    CHECK_THAT(Process({BUDDHICHAL_ENGINE, "--level", "weak"}).finish().output, has_text("is not easy, normal"));
}

TEST_CASE("A rating outranks the level only while strength is limited", "[end_to_end]") {
    Process engine({BUDDHICHAL_ENGINE});
    const auto searches_after = [&](const std::string& options) {
        engine.send(options);
        return engine.ask("position startpos moves a2a4 h7h5\ngo nodes 50000", "bestmove").find("nodes 50000 ") !=
               std::string::npos;
    };
    CHECK(searches_after("setoption name UCI_Elo value 700"));
    CHECK(!searches_after("setoption name UCI_LimitStrength value true"));
    CHECK(searches_after("setoption name UCI_LimitStrength value false"));
    CHECK(!searches_after("setoption name level value normal"));
    CHECK_THAT(engine.ask("setoption name Level value Medium\nisready", "readyok"),
               has_text("Easy, Normal, Hard, Full"));
}

TEST_CASE("The opponent's rating is matched on request, while it is known", "[end_to_end]") {
    Process engine({BUDDHICHAL_ENGINE});
    const auto searches_after = [&](const std::string& option) {
        engine.send("setoption name " + option);
        return engine.ask("position startpos moves a2a4 h7h5\ngo nodes 20000", "bestmove").find("nodes 20000 ") !=
               std::string::npos;
    };
    CHECK(searches_after("UCI_Opponent value none 1100 human Asha 2"));
    CHECK(!searches_after("Match Opponent value true"));
    CHECK(searches_after("UCI_Opponent value none none computer 1500"));
    CHECK(!searches_after("UCI_Opponent value GM 99999 Human"));
    CHECK_THAT(engine.ask("setoption name UCI_Opponent value GM strong human B\nisready", "readyok"),
               has_text("neither a rating nor none"));
    CHECK(searches_after("UCI_Opponent value <empty>"));
    CHECK(!searches_after("Likeliest Move value true"));
}

TEST_CASE("A level holds its move until it is released, and stop ends its pause", "[end_to_end]") {
    Process engine({BUDDHICHAL_ENGINE, "--level", GENERATE("easy", "2400")});
    engine.ask(GENERATE("go ponder", "go infinite", "setoption name Move Delay value 60000\ngo",
                        "setoption name Human Pace value true\ngo wtime 360000000"),
               "info depth");
    CHECK_THAT(engine.ask("isready", "readyok"), !has_text("bestmove"));
    CHECK_THAT(engine.ask("stop", "bestmove"), !has_text("0000"));
}

TEST_CASE("A book is built from the good games, and then played", "[end_to_end]") {
    const ScratchFolder folder;
    const std::string games = folder.write("games.pgn", "1. Na3 Nh6 1-0\n1. e5 *\n");
    const auto built = Process({BUDDHICHAL_ENGINE, "book", "build", games, folder.path("my book.bin")}).finish();
    CHECK(built.status == 0);
    CHECK_THAT(built.output, has_text("line 2: game 2 is left out") && has_text("2 moves from 1 of 2 games"));

    Process engine({BUDDHICHAL_ENGINE});
    engine.send("setoption name OwnBook value true\nsetoption name BookFile value " + folder.path("my book.bin"));
    CHECK_THAT(engine.ask("go depth 5", "bestmove"), has_text("bestmove b1a3"));
    CHECK_THAT(engine.ask("setoption name BookFile value " + games + "\ngo depth 5", "bestmove"),
               has_text("no Polyglot book") && has_text("bestmove b1a3"));
}

TEST_CASE("Building a book or a model never replaces a file of another kind", "[end_to_end]") {
    const ScratchFolder folder;
    const std::string games = folder.write("games.pgn", "1. e4 *\n");
    CHECK(Process({BUDDHICHAL_ENGINE, "book", "build", games, games}).finish().status == 1);
    CHECK(Process({BUDDHICHAL_TRAINER, "skill", games, "-o", games}).finish().status == 1);
    CHECK(folder.read("games.pgn") == "1. e4 *\n");
}

TEST_CASE("A fitted skill model can be played by", "[end_to_end]") {
    const ScratchFolder folder;
    const std::string game = "[WhiteElo \"800\"] [BlackElo \"800\"] 1. Na3 Nh6 *\n";
    const std::string model = folder.path("odd.skill");
    REQUIRE(Process({BUDDHICHAL_TRAINER, "skill", folder.write("games.pgn", game + game), "-o", model, "--epochs", "60",
                     "--width", "32"})
                .finish()
                .status == 0);
    Process engine({BUDDHICHAL_ENGINE, "--level", "easy"});
    engine.send("setoption name Book Depth value 0\nsetoption name Seed value 1\nsetoption name SkillFile value " +
                model);
    CHECK_THAT(engine.ask("go", "bestmove"), has_text("bestmove b1a3"));
}

}  // namespace
}  // namespace buddhichal
