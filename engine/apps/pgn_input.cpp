#include "apps/pgn_input.h"

#include <iostream>

#include "apps/console.h"
#include "base/files.h"
#include "notation/pgn_reader.h"

namespace buddhichal::apps {

Result<PgnCounts> read_pgn_games(const std::string& path, const std::function<bool(const notation::PgnGame&)>& visit) {
    const bool is_standard_input = path == "-";
    if (is_standard_input) std::ios::sync_with_stdio(false);
    auto file = is_standard_input ? std::ifstream() : open_file_or_pipe(path);
    if (!file) return file.error();
    const std::string name = is_standard_input ? "standard input" : quote_path(path);
    const std::uint64_t size = is_standard_input || is_fifo(Path(path)) ? 0 : file_size(Path(path));

    PgnCounts counts;
    ProgressLine progress("kB");
    notation::PgnReader reader(is_standard_input ? std::cin : *file);
    while (const auto entry = reader.next()) {
        if (entry->fault) {
            ++counts.bad;
            progress.clear();
            std::cerr << fmt::format("{}, line {}: game {} is left out: {}\n", name, entry->fault->line,
                                     counts.good + counts.bad, entry->fault->reason);
            continue;
        }
        ++counts.good;
        if (!visit(entry->game)) break;
        if (size > 0 && counts.good % 1024 == 0)
            progress.update(static_cast<std::uint64_t>(file->tellg()) / 1000, size / 1000);
    }
    if (counts.good == 0) return fail("{} holds no game that can be read", name);
    return counts;
}

}  // namespace buddhichal::apps
