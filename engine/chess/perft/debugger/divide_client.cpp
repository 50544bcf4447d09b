#include "chess/perft/debugger/divide_client.h"

#include <algorithm>
#include <array>

#include "base/clock.h"
#include "base/text/text.h"
#include "chess/notation/move_text.h"
#include "chess/perft/debugger/divide_line.h"

namespace buddhichal {
namespace {

/// The time allowed for a divide of depth 1, from an engine that has just answered `readyok`.
constexpr std::chrono::seconds detection_timeout{3};
constexpr std::array<std::string_view, 3> divide_commands{"go perft", "perft", "divide"};

/// Whether any of the counted moves is legal. If none is, we assume that we misread the engine's output, rather than
/// that its move generator is wrong.
bool lists_a_legal_move(const Divide& counts, const Position& position) {
    return std::ranges::any_of(counts,
                               [&](const auto& count) { return parse_move(position, count.first).has_value(); });
}

}  // namespace

Result<Divide> DivideClient::divide(const DivideRequest& request) {
    if (!dialect_) return detect_dialect(request);
    if (const Status running = client_ ? success : restart(); !running) return running.error();
    Result<Divide> counts = divide_in_dialect(request, *dialect_);
    if (!counts) client_.reset();
    return counts;
}

Result<Divide> DivideClient::divide_in_dialect(const DivideRequest& request, Dialect dialect) {
    constexpr double safety_factor = 10;
    const auto nodes = static_cast<double>(request.nodes);
    const Instant start = steady_now();
    const auto response = ask(request, dialect, UciClient::default_timeout + safety_factor * nodes * time_per_node_);
    if (!response) return response.error();
    if (request.nodes > max_nodes_seen_) {
        max_nodes_seen_ = request.nodes;
        time_per_node_ = Seconds(steady_now() - start) / nodes;
    }
    if (const Status complete = client_->check(response->reply); !complete) return complete.error();
    return response->counts;
}

Result<Divide> DivideClient::detect_dialect(const DivideRequest& request) {
    std::string failed_attempts;
    for (const std::string_view command : divide_commands) {
        Dialect dialect{command};
        auto response = restart_and_ask(request, dialect);
        if (!response) return response.error();
        const UciClient::Reply first_reply = response->reply;
        if (first_reply.status == UciClient::ReadStatus::Exited) return client_->check(first_reply).error();
        if (request.nodes > 0 && !lists_a_legal_move(response->counts, request.position)) {
            failed_attempts += fmt::format(" To '{} {}' it says {}.", command, request.depth,
                                           first_reply.last_line.empty() ? "nothing" : quote(first_reply.last_line));
            continue;
        }
        if (first_reply.status == UciClient::ReadStatus::TimedOut) {
            // The engine printed counts but no total. Ask again, followed by `isready`, to check that the engine sends
            // `readyok` only after its last count. `readyok` can then mark the end of the list.
            const Divide all_counts = response->counts;
            dialect.prints_total = false;
            response = restart_and_ask(request, dialect);
            if (!response) return response.error();
            if (response->counts != all_counts)
                return fail("{} gives no total, so the end of its counts cannot be detected",
                            quote(client_->program()));
        }
        if (const Status complete = client_->check(response->reply); !complete) return complete.error();
        dialect_ = dialect;
        return response->counts;
    }
    return fail("{} gives no count for each move.{} It should give lines like 'e2e4: 1'", quote(client_->program()),
                failed_attempts);
}

/// Starts a new process of the engine, and asks it for a divide. The restart is needed because an engine that
/// misunderstood the previous command may still be searching.
Result<DivideClient::Response> DivideClient::restart_and_ask(const DivideRequest& request, Dialect dialect) {
    if (const Status running = restart(); !running) return running.error();
    return ask(request, dialect, detection_timeout);
}

Status DivideClient::restart() {
    client_.reset();
    auto client = UciClient::start(command_);
    if (!client) return client.error();
    client_ = std::make_unique<UciClient>(std::move(*client));
    has_started_ = true;
    if (chess960_) client_->set_option("UCI_Chess960", true);
    return success;
}

Result<DivideClient::Response> DivideClient::ask(const DivideRequest& request, Dialect dialect, Seconds timeout) {
    // Waiting for `readyok` discards any output that followed the previous total, so that it cannot be mistaken for the
    // next total.
    if (const Status ready = client_->wait_until_ready(); !ready) return ready.error();
    const std::string command = fmt::format("{} {}", dialect.command, request.depth);
    if (!request.position_command.empty()) client_->send(request.position_command);
    client_->send(command);
    if (!dialect.prints_total) client_->send("isready");

    Response response;
    std::uint64_t sum = 0;
    std::string problem;
    response.reply = client_->read_reply(command, timeout, [&](std::string_view text) {
        const DivideLine line = read_divide_line(text, request.position, chess960_);
        if (line.kind == DivideLine::Kind::Count) {
            // A move that is listed twice shows up as a count that is too high.
            response.counts[line.move] += line.numbers.front();
            sum += line.numbers.front();
        } else if (line.kind == DivideLine::Kind::Search) {
            problem = "searches instead of counting";
        } else if (line.kind == DivideLine::Kind::Total && dialect.prints_total) {
            if (sum == 0 ? line.numbers.front() == 0 : std::ranges::count(line.numbers, sum) > 0) return true;
            // The line looks like a total, but is not the sum. If no count precedes it, it is only a heading.
            if (!response.counts.empty())
                problem = fmt::format("gave a total of {} for counts that add up to {}", line.numbers.front(), sum);
        }
        return !problem.empty() || (!dialect.prints_total && text == "readyok");
    });
    if (response.reply.problem.empty()) response.reply.problem = problem;
    return response;
}

}  // namespace buddhichal
