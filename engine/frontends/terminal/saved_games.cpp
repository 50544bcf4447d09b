#include "frontends/terminal/saved_games.h"

#include <algorithm>
#include <ctime>
#include <functional>
#include <utility>
#include <vector>

#include <fmt/chrono.h>

#include "base/system/environment.h"
#include "base/system/platform.h"
#include "chess/pgn/reader/pgn_reader.h"
#include "frontends/console/named_input.h"
#include "play/table/record.h"

namespace buddhichal::terminal {

std::string today() {
    return table::date_text(std::time(nullptr));
}

Path new_game_file() {
    return data_folder() / fmt::format("{:%Y-%m-%d-%H%M%S}.pgn", local_time(std::time(nullptr)));
}

Result<Path> latest_unfinished_game() {
    std::vector<std::pair<std::filesystem::file_time_type, Path>> files;
    std::error_code ignored;
    for (const auto& entry : std::filesystem::directory_iterator(data_folder(), ignored)) {
        if (entry.path().extension() == ".pgn") files.emplace_back(entry.last_write_time(ignored), entry.path());
    }
    std::ranges::sort(files, std::greater());
    for (const auto& file : files) {
        const auto entry = read_one_game(file.second, 0);
        if (entry && entry->game.result == notation::PgnResult::Unknown && table::is_table_record(entry->game))
            return file.second;
    }
    return fail("there is no unfinished game in {}", quote_path(data_folder()));
}

Result<notation::PgnEntry> read_one_game(const Path& path, int number) {
    // Unlike other inputs, this must be a regular file, since the game's commands come from standard input.
    if (const auto regular = open_for_reading(path); !regular) return regular.error();
    auto file = cli::NamedInput::open(path.string());
    if (!file) return file.error();
    notation::PgnReader reader(file->stream());
    auto entry = reader.next();
    if (!entry) return fail("{} holds no game", quote_path(path));
    for (int read = 1; read < number; ++read) {
        entry = reader.next();
        if (!entry) return fail("{} has no game {}: its last is game {}", quote_path(path), number, read);
    }
    if (!entry->is_usable()) return fail("{}, line {}: {}", quote_path(path), entry->error->line, entry->error->reason);
    if (const auto more = number == 0 ? reader.next() : std::nullopt) {
        return fail("{} continues after its first game, at line {}: choose one with --game", quote_path(path),
                    more->first_line);
    }
    return std::move(*entry);
}

}  // namespace buddhichal::terminal
