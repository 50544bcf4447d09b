#include "frontends/cli/play_command.h"

#include <csignal>
#include <iostream>

#include "frontends/cli/option_values.h"
#include "frontends/cli/review_command.h"
#include "frontends/console/pgn_input.h"
#include "frontends/terminal/saved_games.h"
#include "frontends/terminal/session.h"
#include "play/table/record.h"

namespace buddhichal::cli {
namespace {

/// A game in progress, and the file to which it is saved.
struct SavedTable {
    table::Table table;
    terminal::SaveFile file;
};

table::Settings settings_of(const PlayGameCommand& play) {
    table::Settings settings{
        .player_one = {play.name},
        .player_two = play.has_two_players ? table::Seat{play.opponent} : table::computer_seat(play.strength),
        .player_one_color = play.color,
        .rules = play.rules,
        .date = terminal::today()};
    if (play.turn_seconds > 0) settings.turn_time = std::chrono::seconds(play.turn_seconds);
    return settings;
}

Result<SavedTable> new_game(const PlayGameCommand& play, std::uint64_t seed) {
    table::Settings settings = settings_of(play);
    if (play.fen) {
        const auto start = parse_fen_option(*play.fen);
        if (!start) return start.error();
        settings.start = *start;
    }
    return SavedTable{table::Table(settings, steady_now, seed), terminal::SaveFile(terminal::new_game_file())};
}

Result<SavedTable> resume_game(const PlayGameCommand& play, std::uint64_t seed) {
    const auto path = play.resume->empty() ? terminal::latest_unfinished_game() : Path(*play.resume);
    if (!path) return path.error();
    const auto entry = terminal::read_one_game(*path, play.game_number);
    if (!entry) return entry.error();
    print_warnings(entry->warnings, quote_path(*path));
    const notation::PgnGame& record = entry->game;
    if (table::is_table_record(record) && play.has_table_options) {
        return fail("{} specifies its own players, rules and timer: omit the options that set them", quote_path(*path));
    }
    auto table = table::table_from(record, settings_of(play), steady_now, seed);
    if (!table) {
        const bool is_legal_under_fide =
            static_cast<bool>(table::table_from(record, {.rules = rules::RuleSet::Fide}, steady_now, seed));
        return fail("cannot resume {}: {}{}", quote_path(*path), table.error().message,
                    is_legal_under_fide ? " It can be resumed with --rules fide." : "");
    }

    // The file may be overwritten only if it holds exactly the text that saving this game would write. Otherwise it may
    // hold other games or annotations, so the game is saved to a new file.
    const std::string saved = table::save(*table);
    const auto existing = read_file(*path, saved.size());
    const bool is_own_save = existing && *existing == saved;
    return SavedTable{std::move(*table),
                      is_own_save ? terminal::SaveFile(*path, saved) : terminal::SaveFile(terminal::new_game_file())};
}

}  // namespace

Status PlayGameCommand::run() const {
    const std::uint64_t game_seed = seed ? *seed : random_seed();
    auto opened = resume ? resume_game(*this, game_seed) : new_game(*this, game_seed);
    if (!opened) return opened.error();
    if (save && Path(*save) != opened->file.path()) {
        if (Status is_new = terminal::check_is_new_file(*save); !is_new) return is_new;
        opened->file = terminal::SaveFile(*save);
    }
    const auto player = player::Player::create();
    if (!player) return player.error();

#ifdef SIGXFSZ
    // Exceeding the process's file size limit must make saving fail with an error, as a full disk does, instead of
    // killing the process.
    static_cast<void>(std::signal(SIGXFSZ, SIG_IGN));
#endif
    std::ios::sync_with_stdio(false);
    const terminal::TerminalStyle style = terminal::detect_style();
    const auto input = terminal::standard_input(style);
    const auto review = [&](const table::Table& table, const Path& file) {
        return review_single_game(file, table::record_of(table), **player);
    };
    return terminal::Session(std::move(opened->table), std::move(opened->file),
                             {*input, std::cout, style, **player, review, terminal::today, terminal::new_game_file},
                             in_nepali)
        .run();
}

}  // namespace buddhichal::cli
