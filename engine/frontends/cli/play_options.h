#pragma once

// The options of the play, referee, review and practise subcommands.

#include "frontends/cli/play_command.h"
#include "frontends/cli/practise_command.h"
#include "frontends/cli/referee_command.h"
#include "frontends/cli/review_command.h"
#include "frontends/console/command_line.h"

namespace buddhichal::cli {

/// Adds a string option, whose `value` stays unset if the option is absent. An empty argument sets it to an empty
/// string.
inline CLI::Option* add_string_option(CLI::App& app, const std::string& name, std::optional<std::string>& value,
                                      const std::string& description) {
    return app.add_option_function<std::string>(
        name, [&value](const std::string& text) { value = text; }, description);
}

inline void add_options(CLI::App& app, PlayGameCommand& play) {
    auto* level =
        add_parsed_option(app, "--level", play.strength, player::parse_strength,
                          "Computer's strength: easy, normal (the default), hard, full, or a rating from 600 to 3000");
    auto* two_players =
        app.add_flag("--two-players", play.has_two_players, "Two people share the keyboard, with no computer opponent")
            ->excludes(level);
    const std::array table_options{
        level,
        two_players,
        add_parsed_option(app, "--color,--colour", play.color, table::parse_color_choice,
                          "Player 1's colour: white (the default), black or random"),
        add_parsed_option(app, "--rules", play.rules, rules::parse_rule_set,
                          "Rule set: table (the default), or fide, under which players claim draws"),
        app.add_option("--timer", play.turn_seconds,
                       "Seconds per turn, after which a move is made for you; 0 for no limit")
            ->transform(between(0, table::max_turn_time.count())),
        app.add_option("--name", play.name, "Player 1's name"),
        app.add_option("--opponent", play.opponent, "Player 2's name")->needs(two_players)};
    app.parse_complete_callback([&play, table_options] {
        play.has_table_options = std::ranges::any_of(table_options, [](auto* option) { return option->count() > 0; });
    });

    auto* fen = add_string_option(app, "--fen", play.fen, "Start from this position, in quotes");
    auto* resume = add_string_option(app, "--resume", play.resume,
                                     "Resume the game in this PGN file, or by default the latest unfinished game")
                       ->expected(0, 1)
                       ->excludes(fen);
    app.add_option("--game", play.game_number, "Number of the game to resume, if the file has several")
        ->transform(between(1, 1'000'000'000))
        ->default_str("")
        ->needs(resume);
    add_string_option(app, "--save", play.save, "Save the game to this file, which must not exist");
    app.add_flag("--nepali", play.in_nepali, "Call the pieces by their Nepali names");
    app.add_option_function<std::uint64_t>(
           "--seed", [&play](std::uint64_t seed) { play.seed = seed; },
           "Random seed, to make the computer's choices repeatable")
        ->transform(between(0, std::int64_t{1} << 62));
}

inline void add_options(CLI::App& app, RefereeCommand& referee) {
    auto* moves =
        app.add_option("MOVE", referee.moves, "The moves, in algebraic or coordinate notation")->default_str("");
    add_parsed_option(app, "--rules", referee.rules, rules::parse_rule_set,
                      "Rule set: table (the default for moves), or fide (the default for a file)");
    app.add_flag("--json", referee.writes_json, "Print one JSON object per line");
    app.add_flag("--every-ply", referee.reports_every_ply, "Report on every position of a game, not only the last");
    auto* fen = add_string_option(app, "--fen", referee.fen, "Start from this position, in quotes");
    auto* pgn =
        add_string_option(app, "--pgn", referee.pgn_file, "Check each game of this PGN file (- for standard input)");
    pgn->excludes(moves, fen);
    add_string_option(app, "--epd", referee.epd_file, "Check each FEN or EPD line of this file")
        ->excludes(moves, fen, pgn);
}

inline void add_search_options(CLI::App& app, coach::BatchSettings& batch) {
    app.add_option("--nodes", batch.nodes,
                   "Search effort N: in a long game, N/40 nodes per position, and up to N/3 around a suspected mistake")
        ->transform(between(1000, 1'000'000'000'000));
    app.add_option("--threads", batch.threads, "Number of games to review in parallel")->transform(between(1, 1024));
}

inline void add_filter_options(CLI::App& app, FileReview& games, CLI::Option* file) {
    add_parsed_option(app, "--speed", games.speed, notation::parse_speed,
                      "Use only the games of one speed: bullet, blitz, rapid, classical or correspondence")
        ->needs(file);
    app.add_option_function<std::size_t>(
           "--last", [&games](std::size_t count) { games.last = count; }, "Use only this many games, the most recent")
        ->transform(between(1, 1'000'000'000))
        ->needs(file);
}

inline void add_options(CLI::App& app, ReviewCommand& review) {
    auto* games = app.add_option("GAMES", review.games.games_file, "A PGN file, or - for standard input")->required();
    add_string_option(app, "--player", review.games.player, "Write a report on this player's habits, as one HTML page");
    add_filter_options(app, review.games, games);
    app.add_flag("--json", review.writes_json, "Print one JSON object for each game");
    add_string_option(app, "-o,--output", review.output,
                      "Write to this new file instead of GAMES-reviewed.pgn or GAMES-report.html");
    app.add_option("--rating", review.games.batch.rating_if_unknown,
                   "Rating to assume for a player without a WhiteElo or BlackElo tag")
        ->transform(between(100, 4000));
    add_search_options(app, review.games.batch);
    app.add_flag("--no-svg", review.skips_charts, "Do not write SVG charts next to the annotated PGN");
}

inline void add_options(CLI::App& app, PractiseCommand& practise) {
    auto* games =
        app.add_option("GAMES", practise.games.games_file, "A PGN file whose mistakes are added to the puzzles");
    add_string_option(app, "--player", practise.games.player, "Add only this player's mistakes")->needs(games);
    add_filter_options(app, practise.games, games);
    app.add_option("--count", practise.count, "Maximum number of puzzles in this session")
        ->transform(between(0, 10'000));
    add_string_option(app, "--file", practise.deck_file,
                      "Store puzzles and progress in this file instead of the user's data folder");
    add_search_options(app, practise.games.batch);
}

}  // namespace buddhichal::cli
