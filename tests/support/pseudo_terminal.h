#pragma once

#include <sys/types.h>

#include <string>
#include <string_view>
#include <vector>

namespace buddhichal::test {

/// A program on a terminal of 80 by 24, with only the given environment. A read that waits for minutes throws.
class PseudoTerminal {
public:
    PseudoTerminal(std::vector<std::string> arguments, std::vector<std::string> environment);
    ~PseudoTerminal();
    PseudoTerminal(const PseudoTerminal&) = delete;
    PseudoTerminal& operator=(const PseudoTerminal&) = delete;

    void press(std::string_view keys) const;

    /// All that is shown from now up to and including that text.
    std::string read_through(std::string_view text);

    /// Types a line, and reads through the text.
    std::string enter(std::string_view line, std::string_view text) {
        press(std::string(line) + '\r');
        return read_through(text);
    }

    /// As `kill -9` does.
    void kill();
    /// Waits for the program to end, and returns its exit status.
    int finish();

private:
    bool read_byte(char& byte) const;

    pid_t id_ = 0;
    int terminal_ = -1;
};

}  // namespace buddhichal::test
