#include "end_to_end/programs_support.h"
#include "support/catch.h"
#include "support/chess.h"
#include "support/process.h"
#include "support/scratch_folder.h"

namespace buddhichal {
namespace {

using namespace test;

/// Runs `perft --against` with a shell command as the other engine. In the command, $engine is our own engine.
ProcessResult perft_against(std::string_view command, std::vector<std::string> arguments = {"3", "--fen", kiwipete}) {
    const ScratchFolder folder;
    const std::string script =
        folder.write("other", fmt::format("#!/bin/sh\nengine='{}'\n{}\n", BUDDHICHAL_ENGINE, command));
    std::filesystem::permissions(script, std::filesystem::perms::owner_all);
    arguments.insert(arguments.begin(), {"perft", "--against", script});
    return run_engine(arguments);
}

/// Our engine behind a filter, which runs the shell command `replacement` for each output line that matches `pattern`.
std::string filtered(std::string_view pattern, std::string_view replacement) {
    return fmt::format(R"("$engine" | while read -r line; do case $line in {}) {};; *) echo "$line";; esac; done)",
                       pattern, replacement);
}

TEST_CASE("An engine with the same counts passes", "[end_to_end]") {
    const auto result = perft_against(filtered("Nodes*", "echo $line; echo Total time: 3 ms"));
    CHECK(result.status == 0);
    CHECK_THAT(result.output, EndsWith("depth 3: both count 97862 nodes\n"));
}

TEST_CASE("Other divide commands and output formats are understood", "[end_to_end]") {
    const std::string other = GENERATE(
        generators::as<std::string>(),
        // This engine prints no total, and finishes counting before it reads the next command.
        R"(while read -r line; do case $line in uci) echo uciok;; isready) echo readyok;; position*) set=$line;;
           *) printf '%s\n' "$set" "$line" | "$engine" | grep -v Nodes;; esac; done)",
        R"(while read -r line; do case $line in go*) line=;; perft*) line="go $line";; esac; echo "$line"; done | "$engine")");
    CHECK_THAT(perft_against(other).output, EndsWith("depth 3: both count 97862 nodes\n"));
}

TEST_CASE("A missing, extra or duplicated move is reported", "[end_to_end]") {
    CHECK_THAT(perft_against(filtered("e1g1*", "echo e1h1 1")).output,
               has_text("extra move: e1h1\n  UCI writes this move as e1g1.\nmissing move: e1g1\n  Castling kingside"));
    CHECK_THAT(perft_against(filtered("a2a3*", "echo $line; echo $line;; Nodes*) echo 49")).output,
               has_text("move counted 2 times: a2a3"));
    CHECK_THAT(perft_against(filtered("Nodes*", "echo Total 49")).output, has_text("add up to 48"));
}

TEST_CASE("A wrong count below the root is traced to its position", "[end_to_end]") {
    const auto result = perft_against(R"(while read -r line; do echo "$line" | sed s/KQkq/KQk/; done | "$engine")");
    CHECK(result.status == 1);
    CHECK_THAT(result.output, has_text("missing move: e8c8\n  Castling queenside") &&
                                  has_text("attacked square.\nFEN: ") && has_text(" 0 1 moves a1b1\n"));
}

TEST_CASE("An engine that cannot be compared is reported with the reason", "[end_to_end]") {
    CHECK_THAT(perft_against("exit").output, has_text("ended before it had answered 'uci'"));
    CHECK_THAT(perft_against("echo uciok; echo readyok; echo bestmove a2a3").output,
               has_text("To 'go perft 1' it says 'bestmove a2a3'") && has_text("To 'divide 1'"));
    CHECK_THAT(perft_against("echo uciok; echo readyok; echo oops; kill -SEGV $$").output,
               has_text("crashed (Segmentation fault") && has_text("last line was 'oops'\nUCI: position fen"));
    CHECK_THAT(
        perft_against(R"(while read -r line; do [ "$line" = "go perft 2" ] || echo "$line"; done | "$engine")").output,
        has_text("hangs: it did not finish its answer to 'go perft 2'"));
    CHECK_THAT(Process({BUDDHICHAL_ENGINE, "perft", "1", "--against", "/no/such"}).finish().output,
               has_text("cannot start"));
}

/// The value of `--against` that runs the small engine with one planted fault.
std::string engine_with(std::string_view fault) {
    return fmt::format("'{}' {}", BUDDHICHAL_FAULTY_ENGINE, fault);
}

TEST_CASE("The built-in suite finds each planted fault, and names its cause", "[end_to_end][long]") {
    const auto [fault, stage, cause] = GENERATE(generators::table<const char*, const char*, const char*>({
        {"double-push-jumps", "generating", "the pawn on c3 is in the way"},
        {"pawn-wraps", "generating", "pawn on h5 cannot go to a7"},
        {"knight-table-typo", "generating", "The knight on c6 may go to e5"},
        {"sliders-pass-through", "generating", "is in the way"},
        {"kings-touch", "generating", "attacked by the king"},
        {"pawns-give-no-check", "generating", "attacked by the pawn"},
        {"no-underpromotion", "generating", "may become a queen, rook, bishop or knight"},
        {"capture-does-not-promote", "generating", "must promote"},
        {"en-passant-one-way", "generating", "En passant: the pawn on d5"},
        {"en-passant-unchecked", "generating", "would expose your king to the rook"},
        {"castles-out-of-check", "generating", "your king is in check"},
        {"castles-through-check", "generating", "would pass through"},
        {"castles-into-check", "generating", "would land on"},
        {"castles-over-b-file", "generating", "knight on b1 stands between"},
        {"b-file-must-be-safe", "generating", "The attack on b1 does not matter"},
        {"always-queens", "making", "replaces the pawn with a knight"},
        {"castling-leaves-rook", "making", "also moves the rook"},
        {"en-passant-leaves-pawn", "making", "removes the pawn on d5"},
        {"en-passant-never-set", "making", "sets the en passant square"},
        {"en-passant-never-expires", "making", "clears the en passant square"},
        {"king-move-keeps-right", "making", "ends White's right to castle kingside"},
        {"rook-move-keeps-right", "making", "has already moved"},
        {"rook-capture-keeps-right", "making", "has been captured"},
        {"unmake-keeps-promotion", "unmaking", "promotes"},
        {"unmake-loses-rights", "unmaking", "right to castle"},
        {"unmake-misplaces-pawn", "unmaking", "captures en passant"},
    }));
    const ProcessResult result = run_engine({"perft", "--against", engine_with(fault)});
    check_failed(result, fmt::format("The fault is in {} ", stage));
    CHECK_THAT(result.output, has_text(cause));
}

TEST_CASE("A perft that treats the end of a game specially is told so", "[end_to_end][long]") {
    check_failed(run_engine({"perft", "--against", engine_with("stops-at-draws")}), "must not stop at draws");
    check_failed(run_engine({"perft", "--against", engine_with("counts-mates")}), "must count as 0");
}

TEST_CASE("A correct engine passes the built-in suite", "[end_to_end][long]") {
    const ProcessResult result = run_engine({"perft", "--chess960", "--against", BUDDHICHAL_ENGINE});
    CHECK(result.status == 0);
    CHECK_THAT(result.output, EndsWith("No fault found.\n"));
}

TEST_CASE("A suite's positions are compared with the en passant square that the file gives", "[end_to_end]") {
    const ScratchFolder folder;
    const std::string suite =
        folder.write("a.epd", fmt::format("{} ;D1 20\n7k/8/8/K2pP2r/8/8/8/8 w - d6\n", start_fen));
    CHECK_THAT(run_engine({"perft", "2", "--suite", suite, "--against", engine_with("none")}).output,
               has_text(" in 2 of 2 positions\nNo fault found."));
    const auto failed = run_engine({"perft", "--suite", suite, "--against", engine_with("en-passant-unchecked")});
    check_failed(failed, "a.epd', line 2\nextra move: e5d6");
}

TEST_CASE("An engine in the current folder needs no path", "[end_to_end]") {
    const ScratchFolder folder;
    std::filesystem::create_symlink(BUDDHICHAL_FAULTY_ENGINE, folder.path("mine"));
    Process shell(
        {"/bin/sh", "-c", R"(cd "$1" && exec "$0" perft 2 --against mine)", BUDDHICHAL_ENGINE, folder.path("")});
    CHECK_THAT(shell.finish().output, EndsWith("depth 2: both count 400 nodes\n"));
}

TEST_CASE("Faults in the commands around a correct generator are told from faults in it", "[end_to_end]") {
    const auto after_edit = [](std::string_view script) {
        return fmt::format(R"(while read -r line; do echo "$line" | sed '{}'; done | "$engine")", script);
    };
    CHECK_THAT(perft_against(after_edit("s/perft 1/perft 2/")).output, has_text("one ply too deep"));
    CHECK_THAT(perft_against(after_edit("s/ moves.*//"), {}).output, has_text("does not play even a simple move"));
    CHECK_THAT(perft_against(after_edit("s/a7a8q/a7a8n/"), {"1", "8/P7/8/8/8/8/7k/K7 w", "a8=Q"}).output,
               has_text("The fault is in reading a7a8q"));
}

}  // namespace
}  // namespace buddhichal
