#include "chess/uci_client/uci_client.h"

#include <fmt/ranges.h>

namespace buddhichal {

Result<UciClient> UciClient::start(const std::vector<std::string>& command, const LineListener& on_line) {
    auto process = ChildProcess::start(command);
    if (!process) return process.error();
    UciClient client(fmt::format("{}", fmt::join(command, " ")), std::move(*process));
    if (const Status handshake = client.ask("uci", "uciok", default_timeout, on_line); !handshake)
        return handshake.error();
    return client;
}

void UciClient::send(std::string_view command) const {
    process_->write(fmt::format("{}\n", command));
}

Status UciClient::wait_until_ready() {
    return ask("isready", "readyok", default_timeout);
}

Status UciClient::ask(std::string_view command, std::string_view keyword, Seconds timeout,
                      const LineListener& on_line) {
    send(command);
    return check(read_reply(command, timeout, [&](std::string_view line) {
        const Words words = split_words(line);
        if (words.empty()) return false;
        if (on_line) on_line(words);
        return words[0] == keyword;
    }));
}

UciClient::Reply UciClient::read_reply(std::string_view command, Seconds timeout,
                                       const std::function<bool(std::string_view)>& is_last) {
    Reply reply;
    reply.status = process_->read_until(timeout, [&](std::string_view raw_line) {
        const std::string_view line = trim(raw_line);
        if (!line.empty()) reply.last_line = line;
        return is_last(line);
    });
    if (reply.status == ReadStatus::TimedOut) {
        reply.problem =
            fmt::format("hangs: it did not finish its answer to '{}' within {:.0f} s", command, timeout.count());
    } else if (reply.status == ReadStatus::Exited) {
        reply.problem = fmt::format("{} before it had answered '{}'", process_->describe_exit(), command);
    }
    return reply;
}

Status UciClient::check(const Reply& reply) const {
    if (reply.problem.empty()) return success;
    return fail("{} {}{}", quote(program_), reply.problem,
                reply.last_line.empty() ? "" : ". Its last line was " + quote(reply.last_line));
}

}  // namespace buddhichal
