#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/result.h"

namespace buddhichal {

/// A child process with pipes to its standard input and output. The destructor kills it.
class ChildProcess {
public:
    using Seconds = std::chrono::duration<double>;

    /// Lines longer than this many bytes are truncated.
    static constexpr std::size_t max_line_length = 4096;

    /// `command` is the program, followed by its arguments. A program name without a folder is looked up on PATH.
    static Result<std::unique_ptr<ChildProcess>> start(std::vector<std::string> command);

    /// Takes ownership of the operating system's handles.
    ChildProcess(std::intptr_t process, std::intptr_t input, std::intptr_t output)
        : process_(process), input_(input), output_(output) {}
    ~ChildProcess();
    ChildProcess(const ChildProcess&) = delete;
    ChildProcess& operator=(const ChildProcess&) = delete;

    /// Ignores errors: if the process has exited, the next read reports that.
    void write(std::string_view text) const;

    enum class ReadStatus { Matched, Exited, TimedOut };

    /// Passes each line of output to `matches` until that returns true. Kills the process if `timeout` expires first.
    ReadStatus read_until(Seconds timeout, const std::function<bool(std::string_view)>& matches);

    /// Returns all remaining output, unaltered. Kills the process and returns nothing if `timeout` expires first.
    std::optional<std::string> read_to_end(Seconds timeout);

    /// Returns a phrase such as "ended with status 1" or "crashed (Segmentation fault)". Call it only after the output
    /// has ended.
    std::string describe_exit() const;

    /// Any thread may call this, for example to unblock a read.
    void kill() const;

#ifndef _WIN32
    // Only the tests need the following members, and the tests run only on POSIX systems.

    struct Options {
        bool merges_stderr = false;  ///< Whether standard error goes into the output pipe too.
        bool clears_environment = false;
    };
    static Result<std::unique_ptr<ChildProcess>> start(std::vector<std::string> command, const Options& options);

    /// Closes the pipe to the process's standard input, so that the process reads end-of-file.
    void close_input();

    /// Blocks until the process exits. Returns its exit status, or nothing if a signal killed it.
    std::optional<int> wait_for_exit() const;
#endif

private:
    /// Runs `read_output` on another thread. Kills the process and returns false if `timeout` expires first.
    bool run_with_timeout(Seconds timeout, const std::function<void()>& read_output) const;

    /// Blocks until a whole line has arrived. Returns nothing at the end of the output.
    std::optional<std::string> read_line();

    /// Blocks until at least one byte has arrived, and returns the count. Returns 0 at the end of the output.
    std::size_t read(std::span<char> bytes) const;

    std::intptr_t process_;
    std::intptr_t input_;
    std::intptr_t output_;
    std::string read_buffer_;
};

}  // namespace buddhichal
