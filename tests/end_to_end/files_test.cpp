#include "base/system/files.h"
#include "end_to_end/programs_support.h"
#include "support/catch.h"
#include "support/scratch_folder.h"

namespace buddhichal {
namespace {

using namespace test;

/// Runs a shell command in the folder. In the command, $0 is the engine and $1 is the trainer.
ProcessResult run_shell(const ScratchFolder& folder, const std::string& command) {
    return Process({"/bin/sh", "-c", "cd \"$2\" && " + command, BUDDHICHAL_ENGINE, BUDDHICHAL_TRAINER, folder.path("")})
        .finish();
}

TEST_CASE("With a standard stream closed, its output does not land in a file", "[end_to_end]") {
    const ScratchFolder folder;
    folder.write("in.pgn", "1. e4 e5 3. Nf3 *\n");  // The wrong move number gives a warning.
    const std::string closing = GENERATE("2>&-", ">&-", ">&- 2>&-");
    run_shell(folder, R"("$0" review - -o open.pgn --nodes 1000 < in.pgn)");
    run_shell(folder, R"(cat in.pgn in.pgn | "$0" review - -o twice.pgn --nodes 1000 --threads 1 )" + closing);
    CHECK(folder.read("twice.pgn") == folder.read("open.pgn") + folder.read("open.pgn"));
    check_failed(run_shell(folder, R"("$0" perft 1 >&-)"), "cannot write to standard output");
}

/// Each of these fixtures holds the same two games. The zip has them in two members, one of them in UTF-16, beside a
/// read-me file and a macOS resource fork. The Zstandard file starts with a skippable frame, as Lichess's do.
std::string compressed_games(std::string_view extension) {
    return fmt::format("{}/compressed/games.{}", BUDDHICHAL_FIXTURES, extension);
}

#ifdef BUDDHICHAL_HAS_LIBARCHIVE

TEST_CASE("Compressed games are read from a file or a pipe, whatever their name", "[end_to_end]") {
    const ScratchFolder folder;
    const std::string path = compressed_games(GENERATE("pgn.gz", "pgn.bz2", "pgn.zst", "zip"));
    const std::string verdicts = "Game 1: 0-1 Black wins by checkmate.\nGame 2: * Black is to move.\n";
    CHECK(run_engine({"referee", "--pgn", path}).output == verdicts);
    const std::string bytes = *read_file(path, megabyte);
    folder.write("download", bytes);
    CHECK(run_shell(folder, R"(cat download | "$0" referee --pgn -)").output == verdicts);

    const std::string truncated = folder.write("truncated", bytes.substr(0, 60));
    check_failed(run_engine({"book", "build", truncated, folder.path("book.bin")}), "cannot unpack");
    CHECK_FALSE(exists(Path(folder.path("book.bin"))));
}

TEST_CASE("A flipped bit in compressed games never gives other games", "[end_to_end]") {
    const ScratchFolder folder;
    const std::string path = compressed_games(GENERATE("pgn.gz", "pgn.bz2"));
    const std::string expected = run_engine({"referee", "--json", "--pgn", path}).output;
    const std::string bytes = *read_file(path, megabyte);
    for (std::size_t index = 12; index < bytes.size(); index += 5) {
        std::string damaged = bytes;
        damaged[index] ^= 2;
        const ProcessResult result = run_engine({"referee", "--json", "--pgn", folder.write("damaged", damaged)});
        if (result.output != expected) check_failed(result, "cannot unpack");
    }
}

TEST_CASE("Every command that takes games reads compressed ones", "[end_to_end]") {
    const ScratchFolder folder;
    folder.write("games.pgn.zst", *read_file(compressed_games("pgn.zst"), megabyte));
    const auto [command, expected] = GENERATE(generators::table<std::string, std::string>({
        {R"("$0" analyse games.pgn.zst --last --nodes 100 --json)", R"("game":2)"},
        {R"("$0" book build games.pgn.zst book.bin)", "from 2 of 2 games"},
        {R"("$0" review games.pgn.zst --nodes 1000)", "'games-reviewed.pgn'"},
        {R"(HOME=$PWD "$0" practise games.pgn.zst --nodes 1000 --count 0)", "puzzle"},
        {R"(HOME=$PWD "$0" play --resume games.pgn.zst --game 2 --two-players)", "d4"},
        {R"("$1" import games.pgn.zst -o out.games)", "games left out"},
    }));
    CHECK_THAT(run_shell(folder, command).output, has_text(expected) && !has_text("unpack"));
}

#else

TEST_CASE("A build without libarchive says how to read compressed games", "[end_to_end]") {
    check_failed(run_engine({"referee", "--pgn", compressed_games("pgn.gz")}), "Unpack it first");
}

#endif

}  // namespace
}  // namespace buddhichal
