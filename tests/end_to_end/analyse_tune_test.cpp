#include "base/text/text.h"
#include "support/catch.h"
#include "support/process.h"
#include "support/scratch_folder.h"

namespace buddhichal {
namespace {

using namespace test;

Process::Ending run_analyse(std::vector<std::string> arguments) {
    arguments.insert(arguments.begin(), {BUDDHICHAL_ENGINE, "analyse", "--nodes", "3000"});
    return Process(arguments).finish();
}

TEST_CASE("A position is analysed however it is given", "[end_to_end]") {
    const std::string fen = "rnbqkbnr/pppp1ppp/8/4p3/8/5P2/PPPPP1PP/RNBQKBNR w KQkq - 0 2";
    using Arguments = std::vector<std::string>;
    for (const Arguments& arguments : {Arguments{"1. f3 e5", "2.g4"}, Arguments{fen, "g2g4"},
                                       Arguments{"--fen", fen, "g4"}, Arguments{"position fen " + fen + " moves g2g4"},
                                       Arguments{fen + " 2. g4"}, Arguments{"startpos", "moves", "f2f3 e7e5 g2g4"}}) {
        CHECK_THAT(run_analyse(arguments).output, has_text("#-1  2... Qh4#"));
    }
    CHECK_THAT(run_analyse({"missing.epd"}).output, has_text("missing.epd"));
    CHECK_THAT(run_analyse({"FEN: " + fen}).output, StartsWith(fen));
    CHECK(run_analyse({"{only a comment}"}).status == 1);
    CHECK(run_analyse({"e4", "e4", "d4"}).status == 1);
}

TEST_CASE("A suite is answered in order on any number of threads, past a bad line", "[end_to_end]") {
    const ScratchFolder folder;
    const std::string suite = folder.write("suite",
                                           "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - bm Nh3; id "
                                           "\"slow\";\nnonsense\n6k1/5ppp/8/8/8/8/8/R3K3 w - - dm 1; id \"quick\";\n");
    const auto ending = run_analyse({suite, "--threads", GENERATE("1", "3")});
    CHECK(ending.status == 1);
    CHECK(ending.output.find("slow: ") < ending.output.find(", line 2: "));
    CHECK(ending.output.find(", line 2: ") < ending.output.find("quick: "));
    CHECK_THAT(ending.output, has_text("Solved 1 of 2."));
}

TEST_CASE("A pipe is answered as it goes, whether it brings positions or games", "[end_to_end]") {
    Process positions({BUDDHICHAL_ENGINE, "analyse", "-", "--json", "--depth", "3", "--threads", "2"});
    CHECK_THAT(positions.ask("6k1/5ppp/8/8/8/8/8/R3K3 w", "{"), has_text(R"("san":"Ra8#")"));
    CHECK(positions.finish().status == 0);

    Process games({BUDDHICHAL_ENGINE, "analyse", "-", "--last", "--depth", "3"});
    games.send("1. f3 e5 2. g4 *");
    CHECK_THAT(games.finish().output, has_text("Qh4#"));
}

TEST_CASE("The tuner plays with the options in its file, and keeps their values there", "[end_to_end]") {
    const ScratchFolder folder;
    const auto tune = [&](std::string_view parameters) {
        return Process({BUDDHICHAL_TRAINER, "tune", BUDDHICHAL_ENGINE, folder.write("values", parameters), "--games",
                        "2", "--tc", "0.05+0.001", "--threads", "1"})
            .finish();
    };
    CHECK(tune("MultiPV,int,2,1,3,1,0\n").status == 0);
    CHECK(folder.read("values") == "MultiPV, int, 2, 1, 3, 1, 0\n");
    CHECK_THAT(tune("absent, int, 2, 1, 3, 1, 0.002").output, has_text("has no option 'absent'"));
    CHECK_THAT(tune("MultiPV, int, 2, 0, 3, 1, 0.002").output, has_text("only from 1 to 256"));
}

}  // namespace
}  // namespace buddhichal
