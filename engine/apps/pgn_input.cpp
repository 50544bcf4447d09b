#include "apps/pgn_input.h"

#include <iostream>

#include "apps/console.h"
#include "apps/named_input.h"
#include "notation/pgn_reader.h"

namespace buddhichal::apps {

Result<PgnCounts> read_pgn_games(const std::string& path, const std::function<bool(const notation::PgnGame&)>& visit) {
    auto input = NamedInput::open(path);
    if (!input) return input.error();

    PgnCounts counts;
    ProgressLine progress("kB");
    notation::PgnReader reader(input->stream());
    while (const auto entry = reader.next()) {
        if (entry->fault) {
            ++counts.bad;
            progress.clear();
            std::cerr << fmt::format("{}, line {}: game {} is left out: {}\n", input->name(), entry->fault->line,
                                     counts.good + counts.bad, entry->fault->reason);
            continue;
        }
        ++counts.good;
        if (!visit(entry->game)) break;
        if (const auto size = input->size(); size && counts.good % 1024 == 0) {
            progress.update(static_cast<std::uint64_t>(input->stream().tellg()) / 1000, *size / 1000);
        }
    }
    if (counts.good == 0) return fail("{} holds no game that can be read", input->name());
    return counts;
}

}  // namespace buddhichal::apps
