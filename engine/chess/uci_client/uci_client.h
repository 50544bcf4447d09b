#pragma once

#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/process/child_process.h"
#include "base/result.h"
#include "base/text/text.h"

namespace buddhichal {

/// The GUI's side of UCI: runs an engine as a child process, sends it commands, and reads its replies with a timeout.
/// An engine that does not answer in time is killed.
class UciClient {
public:
    using Seconds = ChildProcess::Seconds;
    using ReadStatus = ChildProcess::ReadStatus;
    /// Receives the words of a line that is not blank.
    using LineListener = std::function<void(WordSpan)>;

    /// The time allowed for a command that needs no search.
    static constexpr Seconds default_timeout{10};

    struct Reply {
        ReadStatus status = ReadStatus::Matched;
        std::string last_line{};  ///< The last line that was not blank.
        std::string problem{};    ///< A phrase to follow the engine's name, such as "hangs: ...". Empty on success.
    };

    /// Starts the engine and completes the `uci` handshake, whose lines go to `on_line`. `command` is the program,
    /// followed by its arguments.
    static Result<UciClient> start(const std::vector<std::string>& command, const LineListener& on_line = {});

    const std::string& program() const { return program_; }

    /// Sends one line, and does not wait for a reply.
    void send(std::string_view command) const;

    template <typename Value>
    void set_option(std::string_view name, const Value& value) const {
        send(fmt::format("setoption name {} value {}", name, value));
    }

    /// Sends `isready`, and waits for `readyok`.
    Status wait_until_ready();

    /// Sends `command`, and passes each line to `on_line`, up to and including the one whose first word is `keyword`.
    Status ask(std::string_view command, std::string_view keyword, Seconds timeout, const LineListener& on_line = {});

    /// Reads the reply to a command that has been sent: passes each trimmed line to `is_last` until that returns true.
    /// `command` is used only to describe a failure.
    Reply read_reply(std::string_view command, Seconds timeout, const std::function<bool(std::string_view)>& is_last);

    /// Turns a reply's problem into an error that names the engine and quotes its last line.
    Status check(const Reply& reply) const;

private:
    UciClient(std::string program, std::unique_ptr<ChildProcess> process)
        : program_(std::move(program)), process_(std::move(process)) {}

    std::string program_;
    std::unique_ptr<ChildProcess> process_;
};

}  // namespace buddhichal
