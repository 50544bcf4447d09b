#include "frontends/console/pgn_input.h"

#include <iostream>

#include "frontends/console/console.h"
#include "frontends/console/named_input.h"
#include "frontends/console/parallel_pgn.h"

namespace buddhichal::cli {

void print_warnings(const std::vector<notation::PgnWarning>& warnings, std::string_view name) {
    for (const auto& [line, text] : warnings) std::cerr << fmt::format("{}, line {}: warning: {}\n", name, line, text);
}

bool PgnCounts::add(const notation::PgnEntry& entry, std::string_view name) {
    print_warnings(entry.warnings, name);
    ++(entry.is_usable() ? good : bad);
    if (entry.error && !entry.is_usable())
        std::cerr << fmt::format("{}, line {}: game {} is left out: {}\n", name, entry.error->line, good + bad,
                                 entry.error->reason);
    return entry.is_usable();
}

std::optional<notation::PgnGame> PgnInput::next() {
    while (auto entry = reader_.next()) {
        if (entry->has_diagnostics()) before_report_();
        if (counts_.add(*entry, name_)) return std::move(entry->game);
    }
    return std::nullopt;
}

Result<PgnCounts> read_pgn_games(const std::string& path, const PgnVisitor& visit) {
    auto file = NamedInput::open(path);
    if (!file) return file.error();
    ProgressLine progress("kB");
    PgnCounts counts;
    const auto consume = [&](const notation::PgnEntry& entry, std::uint64_t bytes_read) {
        if (const auto size = file->size()) progress.update(bytes_read / 1000, *size / 1000);
        if (entry.has_diagnostics()) progress.clear();
        return !counts.add(entry, file->name()) || visit(entry.game);
    };
    const Status read = map_pgn_games(
        *file, [](notation::PgnEntry entry, std::uint64_t /*number*/) { return entry; }, consume);
    if (!read) return read.error();
    if (counts.good == 0) return fail("{} holds no game that can be read", file->name());
    return counts;
}

}  // namespace buddhichal::cli
