#pragma once

#include <sys/types.h>

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace buddhichal::test {

/// A running program, with its standard error merged into its output. A read that waits for minutes
/// throws, so that a hang fails the test.
class Process {
public:
    explicit Process(std::vector<std::string> arguments);
    ~Process();
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;

    void send(std::string_view lines) const;

    /// All up to and including the next line that starts so.
    std::string read_through(std::string_view prefix);

    std::string ask(std::string_view lines, std::string_view prefix) {
        send(lines);
        return read_through(prefix);
    }

    struct Ending {
        std::string output;
        int status;
    };

    /// Ends its input, and waits for it to exit.
    Ending finish();

private:
    std::optional<std::string> read_line();

    pid_t id_ = 0;
    int input_ = -1;
    int output_ = -1;
};

}  // namespace buddhichal::test
