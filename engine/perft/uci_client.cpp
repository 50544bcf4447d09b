#include "perft/uci_client.h"

#include <algorithm>
#include <array>

#include "base/clock.h"
#include "base/system/thread.h"
#include "base/text/text.h"
#include "perft/divide_line.h"

namespace buddhichal {
namespace {

constexpr std::chrono::seconds basic_patience{10};
/// For one ply, from an engine that has just said that it is ready.
constexpr std::chrono::seconds short_patience{3};
constexpr std::size_t longest_engine_line = 4096;
constexpr std::array<std::string_view, 3> divide_commands{"go perft", "perft", "divide"};

}  // namespace

template <typename Read>
Status UciClient::within(Seconds patience, std::string_view command, Read read) {
    last_line_.clear();
    auto reading = in_background(read);
    has_timed_out_ = reading.outcome.wait_for(patience) != std::future_status::ready;
    if (!has_timed_out_) return reading.outcome.get();
    process_->kill();
    reading.outcome.wait();
    has_ended_ = false;
    return failure(
        fmt::format("hangs: it did not finish its answer to '{}' within {:.0f} s", command, patience.count()));
}

Result<Divide> UciClient::divide(const DivideRequest& request) {
    if (!dialect_) return find_dialect(request);
    constexpr double margin = 10;
    const auto paths = static_cast<double>(request.paths);
    const Instant start = steady_now();
    auto counts = ask(request, basic_patience + margin * paths * time_for_a_path_);
    if (request.paths > largest_count_) {
        largest_count_ = request.paths;
        time_for_a_path_ = Seconds(steady_now() - start) / paths;
    }
    return counts;
}

Result<Divide> UciClient::find_dialect(const DivideRequest& request) {
    std::string answers;
    for (const std::string_view command : divide_commands) {
        dialect_ = Dialect{command};
        if (const Status started = restart(); !started) return started.error();
        auto counts = ask(request, short_patience);
        if (counts || has_ended_ || (!counts_.empty() && !has_timed_out_)) return counts;
        if (!counts_.empty()) {
            const Divide unhurried = counts_;
            dialect_->gives_total = false;
            if (const Status started = restart(); !started) return started.error();
            counts = ask(request, short_patience);
            return counts && *counts == unhurried
                       ? counts
                       : fail("{} gives no total, so the end of its counts cannot be told", quote(program_));
        }
        answers += fmt::format(" To '{} {}' it {}.", command, request.depth,
                               last_line_.empty() ? "says nothing" : "says " + quote(last_line_));
    }
    return fail("{} gives no count for each move.{} It should give lines like 'e2e4: 1'", quote(program_), answers);
}

Status UciClient::restart() {
    auto process = ChildProcess::start(program_);
    if (!process) return process.error();
    process_ = std::move(*process);
    if (Status greeted = await("uci", "uciok"); !greeted) return greeted;
    if (chess960_) process_->write("setoption name UCI_Chess960 value true\n");
    return success;
}

Status UciClient::await(std::string_view command, std::string_view answer) {
    process_->write(fmt::format("{}\n", command));
    return within(basic_patience, command, [&]() -> Status {
        while (const auto line = read_line()) {
            if (trim(*line) == answer) return success;
        }
        return failure(fmt::format("{} without saying {}", process_->describe_end(), answer));
    });
}

Result<Divide> UciClient::ask(const DivideRequest& request, Seconds patience) {
    counts_.clear();
    const Dialect dialect = dialect_.value_or(Dialect());
    // Whatever followed the last total must not be taken for the next.
    if (const Status ready = await("isready", "readyok"); !ready) return ready.error();
    const std::string command = fmt::format("{} {}", dialect.command, request.depth);
    process_->write(
        fmt::format("{}\n{}\n{}", request.position_command, command, dialect.gives_total ? "" : "isready\n"));
    const Status read = within(patience, command, [&] { return read_counts(request, dialect.gives_total); });
    if (!read) return read.error();
    return counts_;
}

Status UciClient::read_counts(const DivideRequest& request, bool gives_total) {
    std::uint64_t sum = 0;
    while (const auto text = read_line()) {
        if (!gives_total && trim(*text) == "readyok") return success;
        const DivideLine line = read_divide_line(*text, request.position, chess960_);
        if (line.kind == DivideLine::Kind::Search) return failure("searches instead of counting");
        if (line.kind == DivideLine::Kind::Count) {
            // A move that is listed twice shows as a count that is too high.
            counts_[line.move] += line.numbers.front();
            sum += line.numbers.front();
        } else if (line.kind == DivideLine::Kind::Total && gives_total) {
            if (sum == 0 ? line.numbers.front() == 0 : std::ranges::count(line.numbers, sum) > 0) return success;
            return fail("{} gave a total of {} for counts that add up to {}", quote(program_), line.numbers.front(),
                        sum);
        }
    }
    return failure(process_->describe_end() + " in the middle of a count");
}

std::optional<std::string> UciClient::read_line() {
    std::string line;
    for (auto letter = process_->read(); letter != '\n'; letter = process_->read()) {
        has_ended_ = !letter;
        if (!letter) return std::nullopt;
        if (line.size() < longest_engine_line) line += *letter;
    }
    if (!trim(line).empty()) last_line_ = trim(line);
    return line;
}

Error UciClient::failure(std::string_view what) const {
    return fail("{} {}{}", quote(program_), what, last_line_.empty() ? "" : ". Its last line was " + quote(last_line_));
}

}  // namespace buddhichal
