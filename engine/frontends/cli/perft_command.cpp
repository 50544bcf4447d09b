#include "frontends/cli/perft_command.h"

#include <algorithm>
#include <iostream>

#include "base/system/files.h"
#include "base/text/shell_quote.h"
#include "chess/notation/move_text.h"
#include "chess/perft/debugger/built_in_suite.h"
#include "chess/perft/stats.h"
#include "coach/analysis/sources.h"
#include "frontends/cli/perft_suite.h"
#include "frontends/cli/position_arguments.h"
#include "frontends/console/console.h"

namespace buddhichal::cli {
namespace {

/// Without a depth, a single position is compared up to this many nodes.
constexpr std::uint64_t max_debugged_nodes = 10'000'000;

Variant variant_of(const PerftCommand& command) {
    return command.chess960 ? Variant::Chess960 : Variant::Standard;
}

Result<MoveSequence> read_position(const PerftCommand& command) {
    const auto text = split_position_arguments(command.position_words, command.fen, variant_of(command));
    if (!text) return text.error();
    const auto start = parse_fen(text->fen, variant_of(command));
    if (!start) return fail("bad FEN: {}", start.error().message);
    std::vector<std::string> notes = start->notes;
    const auto moves = analysis::read_moves(start->position, text->moves, notes);
    if (!moves && text->has_start) return moves.error();
    if (!moves) {
        return fail("{}. The named positions are startpos, kiwipete, and position1 to position6.{}",
                    moves.error().message, command.against ? " A command with arguments needs quotation marks." : "");
    }
    for (const std::string& note : notes) std::cerr << note << '\n';

    MoveSequence sequence(start->position, start->passed_square);
    for (const Move move : *moves) sequence.play(move);
    return sequence;
}

void print_stats(const std::vector<PerftStats>& rows) {
    constexpr std::string_view row_format = "{:>5} {:>13} {:>11} {:>9} {:>10} {:>10} {:>11} {:>10} {:>8} {:>9}";
    print_line(fmt::format(row_format, "depth", "nodes", "captures", "e.p.", "castles", "promotions", "checks",
                           "discovered", "double", "mates"));
    int depth = 0;
    for (const PerftStats& row : rows) {
        print_line(fmt::format(row_format, ++depth, row.nodes, row.captures, row.en_passants, row.castles,
                               row.promotions, row.checks, row.discovered_checks, row.double_checks, row.mates));
    }
}

std::uint64_t count_with_stats(const Position& position, int depth, int threads) {
    const std::vector<PerftStats> rows = perft_stats(position, depth, threads);
    print_stats(rows);
    return rows.empty() ? 1 : rows.back().nodes;
}

Status count_one_position(const PerftCommand& command, int depth, const PerftOptions& options) {
    const auto sequence = read_position(command);
    if (!sequence) return sequence.error();
    const Position& position = sequence->position();
    const bool chess960 = command.chess960 || position.is_chess960();
    const auto report = [&](Move move, std::uint64_t nodes) {
        if (command.divide) print_line(fmt::format("{}: {}", to_text(move, chess960), nodes));
    };
    const Instant start = steady_now();
    const auto total =
        command.stats ? count_with_stats(position, depth, options.threads) : perft(position, depth, options, report);
    if (!total) return total.error();
    const double seconds = seconds_between(start, steady_now());
    print_line(fmt::format("{} nodes in {:.3f} s, {} nps", *total, seconds, per_second(*total, seconds)));
    return success;
}

Result<std::vector<DebugCase>> debug_cases_of(const PerftCommand& command) {
    if (command.suite) return read_debug_cases(*command.suite, variant_of(command), command.depth);
    if (!command.depth && !command.fen && command.position_words.empty()) return built_in_suite(command.chess960);
    const auto sequence = read_position(command);
    if (!sequence) return sequence.error();
    const int depth = command.depth ? *command.depth : depth_within(sequence->position(), max_debugged_nodes);
    return std::vector<DebugCase>{{*sequence, depth}};
}

/// Splits the value of `--against` into a program and its arguments, unless all of it names a file.
Result<std::vector<std::string>> parse_engine_command(const std::string& text) {
    std::error_code ignored;
    std::vector<std::string> command = is_regular_file(Path(text), ignored) ? std::vector{text} : split_command(text);
    if (command.empty()) return fail("--against needs an engine's command");
    if (const Path program(command[0]); !program.has_parent_path() && is_regular_file(program, ignored))
        command[0].insert(0, "./");
    return command;
}

Status debug_other_engine(const PerftCommand& command, const std::string& engine, const PerftOptions& options) {
    const auto engine_command = parse_engine_command(engine);
    if (!engine_command) return engine_command.error();
    const auto cases = debug_cases_of(command);
    if (!cases) return cases.error();
    Status agreed = debug_perft(*engine_command, *cases, command.chess960, options, print_line);
    if (agreed && (command.suite || cases->size() > 1)) print_line("No fault found.");
    return agreed;
}

}  // namespace

Status PerftCommand::run() const {
    std::optional<PerftTable> table;
    if (hash_megabytes > 0) {
        auto allocated = PerftTable::allocate(hash_megabytes);
        if (!allocated) return fail("--hash: {}", allocated.error().message);
        table = std::move(*allocated);
    }
    const PerftOptions options{threads, table ? &*table : nullptr};
    if (against) return debug_other_engine(*this, *against, options);
    const int plies = depth.value_or(0);
    return suite ? check_suite(*suite, plies, variant_of(*this), options) : count_one_position(*this, plies, options);
}

}  // namespace buddhichal::cli
