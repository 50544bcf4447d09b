#include "end_to_end/programs_support.h"
#include "support/catch.h"
#include "support/chess.h"
#include "support/process.h"
#include "support/scratch_folder.h"

namespace buddhichal {
namespace {

using namespace test;

TEST_CASE("Perft's last line starts with the count", "[end_to_end]") {
    CHECK_THAT(run_engine({"perft", "3"}).output, StartsWith("8902 "));
    CHECK_THAT(run_engine({"perft", "2", "--divide", "--fen", kiwipete}).output,
               has_text("e1g1: 43\n") && has_text("\n2039 nodes"));
    CHECK_THAT(run_engine({"perft", "1", "--chess960", "--divide", "--fen", "4k3/8/8/8/8/8/8/5KR1 w K -"}).output,
               has_text("f1g1: 1\n"));
    check_failed(run_engine({"perft", "-1"}), "DEPTH");
    check_failed(run_engine({"perft", "1", "--fen", ""}), "the FEN is empty");
}

TEST_CASE("A suite passes only if every count up to the depth matches", "[end_to_end]") {
    const ScratchFolder folder;
    const std::string suite = folder.write(
        "a.epd", fmt::format("\xEF\xBB\xBF{} ;D1 20 ;D2 400 ;D3 9000\r\n\r\n# note\r\n{} ;d1 48", start_fen, kiwipete));
    const auto passed = run_engine({"perft", "2", "--suite", suite});
    CHECK(passed.status == 0);
    CHECK_THAT(passed.output, has_text("3 counts match in 2 positions"));

    check_failed(run_engine({"perft", "3", "--suite", suite}), "line 1: depth 3 gives 8902, not 9000");
    check_failed(run_engine({"perft", "3", "--suite", folder.write("b.epd", "\njunk\n")}), "line 2: ");
    check_failed(run_engine({"perft", "3", "--suite", folder.write("c.epd", "")}), "lists no count");
    check_failed(run_engine({"perft", "3", "--suite", folder.path("absent")}), "No such file");
}

TEST_CASE("A suite can come from standard input", "[end_to_end]") {
    Process process({BUDDHICHAL_ENGINE, "perft", "2", "--suite", "-"});
    process.send(fmt::format("{} ;D1 20 ;D2 400", start_fen));
    CHECK_THAT(process.finish().output, has_text("2 counts match in 1 position,"));
}

TEST_CASE("Perft takes a FEN or a name, and moves", "[end_to_end]") {
    const auto arguments = GENERATE(generators::values<std::vector<std::string>>({
        {"perft", "1", "kiwipete", "O-O"},
        {"perft", "1", kiwipete, "moves", "e1g1"},
        {"perft", "1", "--fen", "Kiwipete", "1.", "O-O"},
        {"perft", "1", "--fen", fmt::format("{} moves e1g1", kiwipete)},
    }));
    CHECK_THAT(run_engine(arguments).output, StartsWith("43 nodes"));
    CHECK_THAT(run_engine({"perft", "position3", "2"}).output, StartsWith("191 nodes"));
    check_failed(run_engine({"perft", "1", "e2e5"}), "'e2e5' is not legal");
    check_failed(run_engine({"perft", "kiwipete"}), "DEPTH");
}

}  // namespace
}  // namespace buddhichal
