#include "apps/pgn_input.h"

#include <iostream>

#include "apps/console.h"
#include "apps/named_input.h"
#include "notation/pgn_reader.h"

namespace buddhichal::apps {

void print_warnings(const notation::PgnEntry& entry, std::string_view name) {
    for (const auto& [line, text] : entry.warnings)
        std::cerr << fmt::format("{}, line {}: warning: {}\n", name, line, text);
}

PgnCounts read_pgn_stream(std::istream& stream, std::string_view name, const PgnVisitor& visit,
                          std::optional<std::uint64_t> size) {
    PgnCounts counts;
    ProgressLine progress("kB");
    notation::PgnReader reader(stream);
    while (const auto entry = reader.next()) {
        if (entry->fault || !entry->warnings.empty()) progress.clear();
        print_warnings(*entry, name);
        if (entry->fault && !entry->is_usable) {
            ++counts.bad;
            std::cerr << fmt::format("{}, line {}: game {} is left out: {}\n", name, entry->fault->line,
                                     counts.good + counts.bad, entry->fault->reason);
            continue;
        }
        ++counts.good;
        if (!visit(entry->game)) break;
        if (size && counts.good % 1024 == 0) {
            progress.update(static_cast<std::uint64_t>(stream.tellg()) / 1000, *size / 1000);
        }
    }
    return counts;
}

Result<PgnCounts> read_pgn_games(const std::string& path, const PgnVisitor& visit) {
    auto input = NamedInput::open(path);
    if (!input) return input.error();
    const PgnCounts counts = read_pgn_stream(input->stream(), input->name(), visit, input->size());
    if (counts.good == 0) return fail("{} holds no game that can be read", input->name());
    return counts;
}

}  // namespace buddhichal::apps
