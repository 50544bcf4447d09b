#include "end_to_end/programs_support.h"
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
    CHECK_THAT(run_engine({"--level", "weak"}).output, has_text("is not easy, normal"));
}

TEST_CASE("UCI_Elo overrides the level only while UCI_LimitStrength is on", "[end_to_end]") {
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

TEST_CASE("Match Opponent uses the opponent's rating while that is known", "[end_to_end]") {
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

TEST_CASE("A level withholds bestmove while pondering, in infinite mode or during a delay, until stop",
          "[end_to_end]") {
    Process engine({BUDDHICHAL_ENGINE, "--level", GENERATE("easy", "2400")});
    engine.ask(GENERATE("go ponder", "go infinite", "setoption name Move Delay value 60000\ngo",
                        "setoption name Human Pace value true\ngo wtime 360000000"),
               "info depth");
    CHECK_THAT(engine.ask("isready", "readyok"), !has_text("bestmove"));
    CHECK_THAT(engine.ask("stop", "bestmove"), !has_text("bestmove 0000"));
}

TEST_CASE("Analysis is at full strength, whatever the level", "[end_to_end]") {
    Process engine({BUDDHICHAL_ENGINE, "--level", "easy"});
    engine.ask("go infinite", "info depth 12 ");
    engine.ask("stop", "bestmove");
    CHECK_THAT(engine.ask("setoption name UCI_AnalyseMode value true\ngo nodes 20000", "bestmove"),
               has_text("strength: Full, set by UCI_AnalyseMode") && has_text("nodes 20000 "));
    CHECK_THAT(engine.ask("setoption name UCI_AnalyseMode value false\ngo nodes 20000", "bestmove"),
               has_text("strength: Easy, set by Level") && !has_text("nodes 20000 "));
}

TEST_CASE("A change of the strength in force is announced, and nothing else is", "[end_to_end]") {
    Process engine({BUDDHICHAL_ENGINE});
    const auto reply_to = [&](const std::string& option) {
        return engine.ask("setoption name " + option + "\nisready", "readyok");
    };
    CHECK(reply_to("Skill Level value 20") == "readyok\n");
    CHECK(reply_to("Skill Level value 0") == "info string strength: rating 600, set by Skill Level\nreadyok\n");
    CHECK_THAT(reply_to("Skill Level value 19"), has_text("rating 2880"));
    CHECK(reply_to("UCI_Elo value 3190") ==
          "info string UCI_Elo goes from 600 to 3000, so it is set to 3000\nreadyok\n");
    CHECK_THAT(reply_to("UCI_LimitStrength value true"), has_text("rating 3000, set by UCI_Elo"));
    CHECK(reply_to("Level value Easy") == "readyok\n");
    CHECK_THAT(reply_to("UCI_Elo value 100"), has_text("set to 600") && has_text("rating 600, set by UCI_Elo"));
}

TEST_CASE("Typing play instead of a UCI command starts a game", "[end_to_end]") {
    const ScratchFolder folder;
    Process engine({BUDDHICHAL_ENGINE});
    engine.send(fmt::format("play --two-players --save '{}'\nf3\ne5\ng4\nQh4", folder.path("game.pgn")));
    CHECK_THAT(engine.finish().output, has_text("checkmate"));
    CHECK_THAT(folder.read("game.pgn"), has_text("2. g4 Qh4#"));

    Process weakened({"/usr/bin/env", "HOME=" + folder.path(""), BUDDHICHAL_ENGINE});
    weakened.send("play weakly\nsetoption name Level value Easy\nplay");
    CHECK_THAT(weakened.finish().output, has_text("unexpected 'weakly'") && has_text("(Easy)"));
}

}  // namespace
}  // namespace buddhichal
