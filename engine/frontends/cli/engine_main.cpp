#include "base/text/shell_quote.h"
#include "chess/perft/perft.h"
#include "frontends/cli/analyse_command.h"
#include "frontends/cli/book_command.h"
#include "frontends/cli/engine_commands.h"
#include "frontends/cli/openbench_commands.h"
#include "frontends/cli/perft_command.h"
#include "frontends/cli/play_options.h"
#include "frontends/console/command_line.h"
#include "frontends/console/console.h"

namespace buddhichal::cli {
namespace {

/// Takes the depth from perft's positional arguments, and leaves the position. The depth comes first, or after a name.
void take_depth(PerftCommand& perft) {
    std::vector<std::string>& words = perft.position_words;
    const auto is_number = [](const std::string& word) { return parse_double(trim(word)) && !word.ends_with('.'); };
    if (words.size() >= 2 && !is_number(words[0]) && is_number(words[1])) std::swap(words[0], words[1]);
    if (!words.empty() && is_number(words[0])) {
        if (const std::string problem = between(0, max_perft_depth)(words[0]); !problem.empty())
            throw CLI::ValidationError("DEPTH", problem);
        perft.depth = static_cast<int>(parse_integer(trim(words[0])).value_or(0));
        words.erase(words.begin());
    }
    if (!perft.depth && !perft.against) throw CLI::RequiredError("DEPTH");
    if (perft.suite && !words.empty()) throw CLI::ValidationError("--suite", "it cannot be combined with a position");
}

void add_options(CLI::App& app, PerftCommand& perft) {
    app.add_option("ARGUMENTS", perft.position_words,
                   "The DEPTH in plies, then optionally a FEN or a name such as kiwipete, and moves")
        ->default_str("");
    app.parse_complete_callback([&perft] { take_depth(perft); });
    auto* fen = add_string_option(app, "--fen", perft.fen, "Use this position, in quotes, instead of the initial one");
    app.add_flag("--chess960", perft.chess960, "Read KQkq as Chess960 rights, and write castling as king takes rook");
    auto* divide = app.add_flag("--divide", perft.divide, "Print the node count for each legal move");
    app.add_option("--threads", perft.threads, "Number of threads")->transform(between(1, 1024));
    auto* hash = app.add_option("--hash", perft.hash_megabytes, "Hash table size in MB; 0 uses no table")
                     ->transform(between(0, 1 << 20));
    auto* stats =
        app.add_flag("--stats", perft.stats, "Also count captures, castling moves, checks and mates at each depth")
            ->excludes(divide, hash);
    add_string_option(app, "--against", perft.against,
                      "Find the fault in this UCI engine's move generator. Without DEPTH, runs a built-in suite")
        ->excludes(divide, stats);
    add_string_option(app, "--suite", perft.suite, "Check a file of 'FEN ;D1 20 ;D2 400' lines, up to DEPTH")
        ->excludes(fen, divide, stats);
}

void add_options(CLI::App& app, AnalyseCommand& analyse) {
    auto* input =
        app.add_option("INPUT", analyse.words, "A FEN, moves, both, or a FEN, EPD or PGN file (- for standard input)")
            ->default_str("");
    auto* fen =
        add_string_option(app, "--fen", analyse.fen, "Use this position, in quotes, instead of the initial one");
    auto* epd = add_string_option(app, "--epd", analyse.epd_file, "Analyse each FEN or EPD line of this file")
                    ->excludes(input, fen);
    add_string_option(app, "--pgn", analyse.pgn_file, "Analyse each position of the games in this file")
        ->excludes(input, fen, epd);
    app.add_flag("--last", analyse.last_position_only, "Analyse only the last position of each game");
    app.add_flag("--chess960", analyse.chess960, "Read KQkq in a FEN as Chess960 rights");

    search::Limits& limits = analyse.settings.limits;
    const auto add_limit = [&]<typename Value>(const char* name, std::optional<Value>& limit, std::int64_t max_value,
                                               const char* description) {
        const auto set = [&limit](std::int64_t value) { limit = static_cast<Value>(value); };
        app.add_option_function<std::int64_t>(name, set, description)->transform(between(1, max_value));
    };
    add_limit("--nodes", limits.nodes, std::int64_t{1} << 50, "Node limit per position; 1000000 if no limit is given");
    add_limit("--depth", limits.depth, search::max_ply - 1, "Depth limit in plies");
    add_limit("--movetime", limits.move_time, std::int64_t{1} << 40, "Time limit per position, in milliseconds");
    add_limit("--mate", limits.mate_in_moves, search::max_ply / 2, "Search for a mate in at most this many moves");
    app.add_option("--lines,--multipv", analyse.settings.multi_pv,
                   "Number of best moves to show; by default one, or all with --rating")
        ->transform(between(1, 256));
    app.add_option("--rating", analyse.settings.rating, "Show how likely a person of this rating is to play each move")
        ->transform(between(player::min_rating, player::max_rating));
    app.add_option("--threads", analyse.threads, "Number of threads; for a file, each analyses its own position")
        ->transform(between(1, 1024));
    app.add_option("--hash", analyse.hash_megabytes, "Hash table size in MB, for each position being analysed")
        ->transform(between(1, 1 << 20));
    app.add_option("--syzygy", analyse.syzygy_folders, "Folders that contain Syzygy tablebases");
    auto* json = app.add_flag("--json", analyse.writes_json, "Print one JSON object for each position");
    app.add_flag("--csv", analyse.writes_csv, "Print CSV, with one row for each principal variation")->excludes(json);
}

void add_options(CLI::App& app, BenchCommand& bench) {
    app.add_option("--depth", bench.depth, "Search depth in plies")->transform(between(1, 100));
    app.add_option("--threads", bench.threads, "Number of threads; with more than one, the node count varies")
        ->transform(between(1, 1024));
    app.add_option("--hash", bench.hash_megabytes, "Hash table size in MB")->transform(between(1, 1 << 20));
}

void add_options(CLI::App& app, BuildBookCommand& book) {
    app.add_option("GAMES", book.games_file, "A PGN file, or - for standard input")->required();
    app.add_option("BOOK", book.output, "The Polyglot book to write")->required();
    app.add_option("--plies", book.settings.plies, "Number of plies to take from each game")
        ->transform(between(1, 1000));
    app.add_option("--min-games", book.settings.min_games, "Omit moves played in fewer games than this")
        ->transform(between(1, 1'000'000'000));
    app.add_flag("--variations", book.settings.includes_variations,
                 "Include variations, for example from a repertoire file");
}

Result<int> run(const std::vector<std::string>& arguments) {
    if (is_genfens_command(arguments)) {
        const Status status = run_genfens(arguments);
        return status ? Result<int>(0) : status.error();
    }
    CommandLine command_line("buddhichal",
                             "A chess engine. Without a subcommand it speaks UCI, for a GUI or a match runner.");
    UciCommand uci;
    PerftCommand perft;
    BenchCommand bench;
    BuildBookCommand build_book;
    PlayGameCommand play;
    RefereeCommand referee;
    ReviewCommand review;
    PractiseCommand practise;
    AnalyseCommand analyse;
    add_options(command_line.add("play", "Play a game in the terminal", play), play);
    add_options(command_line.add("referee", "Report the status of a game, or explain its first illegal move", referee),
                referee);
    add_options(command_line.add("review", "Find the mistakes in games, and annotate them", review), review);
    add_options(*command_line.add("practise", "Solve your own mistakes as puzzles", practise).alias("practice"),
                practise);
    add_options(*command_line.add("analyse", "Find the best moves in positions, games or a test suite", analyse)
                     .alias("analyze"),
                analyse);
    add_options(command_line.add("perft", "Count the legal move sequences from a position", perft), perft);
    add_options(command_line.add("bench", "Search a fixed set of positions, and print the node count and speed", bench),
                bench);
    const SpsaCommand spsa;
    command_line.add("spsa", "List a tuning build's search parameters in OpenBench's SPSA format", spsa);
    CLI::App& book = command_line.add_group("book", "Work with opening books");
    add_options(command_line.add("build", "Write a Polyglot book from games", build_book, &book), build_book);

    CLI::Option* level = add_parsed_option(command_line.root(), "--level", uci.strength, player::parse_strength,
                                           "Playing strength: easy, normal, hard, full, or a rating from 600 to 3000");
    for (CLI::App* subcommand : command_line.root().get_subcommands({})) subcommand->excludes(level);
    std::optional<std::string> play_arguments;
    Result<int> status = command_line.run(arguments, [&]() -> Status {
        auto session = uci.run();
        if (!session) return session.error();
        play_arguments = std::move(*session);
        return success;
    });
    if (!play_arguments) return status;

    // After a mistake in the options, return to the prompt. Exiting would close the window of a double-clicked program.
    Result<int> played = run(split_command("play " + *play_arguments));
    return played && *played == CommandLine::usage_error ? run(arguments) : played;
}

}  // namespace
}  // namespace buddhichal::cli

int main(int argc, char** argv) {
    return buddhichal::cli::run_main("buddhichal", argc, argv, buddhichal::cli::run);
}
