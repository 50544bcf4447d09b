#include "support/catch.h"
#include "support/chess.h"
#include "support/process.h"
#include "support/scratch_folder.h"

namespace buddhichal {
namespace {

using namespace test;

/// Compares with an "engine" that is a shell command, in which $engine is our own.
Process::Ending perft_against(std::string_view command) {
    const ScratchFolder folder;
    const std::string script =
        folder.write("other", fmt::format("#!/bin/sh\nengine='{}'\n{}\n", BUDDHICHAL_ENGINE, command));
    std::filesystem::permissions(script, std::filesystem::perms::owner_all);
    return Process({BUDDHICHAL_ENGINE, "perft", "3", "--fen", kiwipete, "--against", script}).finish();
}

std::string filtered(std::string_view pattern, std::string_view replacement) {
    return fmt::format(R"("$engine" | while read -r line; do case $line in {}) {};; *) echo "$line";; esac; done)",
                       pattern, replacement);
}

TEST_CASE("An engine that counts alike passes", "[end_to_end]") {
    const auto ending = perft_against(filtered("Nodes*", "echo $line; echo Total time: 3 ms"));
    CHECK(ending.status == 0);
    CHECK_THAT(ending.output, EndsWith("depth 3: both count 97862 nodes\n"));
}

TEST_CASE("Other commands and layouts are understood", "[end_to_end]") {
    const std::string other = GENERATE(
        generators::as<std::string>(),
        // It counts before it reads on, and gives no total.
        R"(while read -r line; do case $line in uci) echo uciok;; isready) echo readyok;; position*) set=$line;;
           *) printf '%s\n' "$set" "$line" | "$engine" | grep -v Nodes;; esac; done)",
        R"(while read -r line; do case $line in go*) line=;; perft*) line="go $line";; esac; echo "$line"; done | "$engine")");
    CHECK_THAT(perft_against(other).output, EndsWith("depth 3: both count 97862 nodes\n"));
}

TEST_CASE("A missing, extra or doubled move is named", "[end_to_end]") {
    CHECK_THAT(perft_against(filtered("e1g1*", "echo e1h1 1")).output,
               has_text("missing move: e1g1\nextra move: e1h1\n"));
    CHECK_THAT(perft_against(filtered("a2a3*", "echo $line; echo $line;; Nodes*) echo 49")).output,
               has_text("move counted 2 times: a2a3"));
    CHECK_THAT(perft_against(filtered("Nodes*", "echo Total 49")).output, has_text("add up to 48"));
}

TEST_CASE("A fault below the root is followed down to its position", "[end_to_end]") {
    const auto ending = perft_against(R"(while read -r line; do echo "$line" | sed s/KQkq/KQk/; done | "$engine")");
    CHECK(ending.status == 1);
    CHECK_THAT(ending.output, has_text("missing move: e8c8\nFEN: ") && has_text(" 0 1 moves a1b1\n"));
}

TEST_CASE("An engine that cannot be compared is refused with the reason", "[end_to_end]") {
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

}  // namespace
}  // namespace buddhichal
