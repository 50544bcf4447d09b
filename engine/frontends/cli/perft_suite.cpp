#include "frontends/cli/perft_suite.h"

#include "base/text/line_reader.h"
#include "chess/notation/epd.h"
#include "chess/perft/suite.h"
#include "frontends/console/console.h"
#include "frontends/console/named_input.h"

namespace buddhichal::cli {
namespace {

constexpr std::size_t max_suite_line_length = 65'536;

/// Without a depth, each position of a suite is compared up to this many nodes.
constexpr std::uint64_t max_nodes_per_position = 100'000;

Error line_too_long() {
    return fail("it is longer than {} bytes", max_suite_line_length);
}

std::uint64_t count_lines(const std::string& path) {
    auto file = NamedInput::open(path);
    if (!file) return 0;
    std::uint64_t total = 0;
    for (LineReader lines(file->stream(), 0); lines.next();) ++total;
    return total;
}

/// Checks a suite line by line. A bad line is reported, and the rest are still checked.
class SuiteChecker {
public:
    SuiteChecker(int depth, Variant variant, const PerftOptions& options)
        : depth_(depth), variant_(variant), options_(options) {}

    Status run(const std::string& path) {
        auto input = NamedInput::open(path);
        if (!input) return input.error();
        // A pipe cannot be read twice to count its lines, so no progress is shown for it.
        const bool is_pipe = !input->size();
        const std::uint64_t line_count = is_pipe ? 0 : count_lines(path);

        progress_.update(0, line_count);
        LineReader lines(input->stream(), max_suite_line_length);
        while (const auto line = lines.next()) {
            if (!is_blank_or_comment(line->text)) check(*line);
            if (!is_pipe) progress_.update(line->number, line_count);
        }
        progress_.clear();

        const auto counted = [](std::uint64_t number, std::string_view singular, std::string_view plural) {
            return fmt::format("{} {}", number, number == 1 ? singular : plural);
        };
        print_line(fmt::format("{} in {}, {}, {} unreadable", counted(matches_, "count matches", "counts match"),
                               counted(positions_, "position", "positions"), counted(mismatches_, "differs", "differ"),
                               counted(unreadable_, "line", "lines")));
        if (mismatches_ + unreadable_ > 0) return fail("{} did not pass", input->name());
        if (matches_ == 0) return fail("{} lists no count up to depth {}", input->name(), depth_);
        return success;
    }

private:
    void check(const TextLine& line) {
        const auto parsed = line.too_long ? line_too_long() : parse_perft_case(line.text, variant_);
        if (!parsed) {
            ++unreadable_;
            return report(line, parsed.error().message);
        }
        ++positions_;
        for (const std::string& note : parsed->fen.notes) report(line, note);
        for (const auto [depth, expected] : parsed->counts) {
            if (depth > depth_) continue;
            const auto found = perft(parsed->fen.position, depth, options_);
            const bool matches = found && *found == expected;
            ++(matches ? matches_ : mismatches_);
            if (matches) continue;
            report(line, found ? fmt::format("depth {} gives {}, not {}, in {}", depth, *found, expected,
                                             to_fen(parsed->fen.position))
                               : found.error().message);
        }
    }

    void report(const TextLine& line, std::string_view message) {
        progress_.clear();
        print_line(fmt::format("line {}: {}", line.number, message));
    }

    int depth_;
    Variant variant_;
    PerftOptions options_;
    ProgressLine progress_{"lines"};
    std::uint64_t positions_ = 0;
    std::uint64_t matches_ = 0;
    std::uint64_t mismatches_ = 0;
    std::uint64_t unreadable_ = 0;
};

}  // namespace

Status check_suite(const std::string& path, int depth, Variant variant, const PerftOptions& options) {
    return SuiteChecker(depth, variant, options).run(path);
}

Result<std::vector<DebugCase>> read_debug_cases(const std::string& path, Variant variant, std::optional<int> depth) {
    auto input = NamedInput::open(path);
    if (!input) return input.error();
    std::vector<DebugCase> cases;
    for (LineReader lines(input->stream(), max_suite_line_length); const auto line = lines.next();) {
        if (is_blank_or_comment(line->text)) continue;
        const std::string label = fmt::format("{}, line {}", input->name(), line->number);
        const auto parsed = line->too_long ? line_too_long() : parse_fen(line->text, variant);
        if (!parsed) return fail("{}: {}", label, parsed.error().message);
        const Position& position = parsed->position;
        cases.push_back({MoveSequence(position, parsed->passed_square),
                         depth ? *depth : depth_within(position, max_nodes_per_position), label});
    }
    if (cases.empty()) return fail("{} holds no position", input->name());
    return cases;
}

}  // namespace buddhichal::cli
