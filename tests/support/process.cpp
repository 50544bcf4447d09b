#include "support/process.h"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <stdexcept>
#include <utility>

namespace buddhichal::test {
namespace {

constexpr int patience_milliseconds = 240'000;

std::array<int, 2> open_pipe() {
    std::array<int, 2> ends{};
    if (pipe(ends.data()) != 0) throw std::runtime_error("no pipe");
    for (const int end : ends) fcntl(end, F_SETFD, FD_CLOEXEC);
    return ends;
}

}  // namespace

Process::Process(std::vector<std::string> arguments) {
    const auto [child_input, input] = open_pipe();
    const auto [output, child_output] = open_pipe();
    input_ = input;
    output_ = output;

    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, child_input, STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, child_output, STDOUT_FILENO);
    posix_spawn_file_actions_adddup2(&actions, child_output, STDERR_FILENO);

    std::vector<char*> pointers(arguments.size() + 1);
    for (std::size_t index = 0; index < arguments.size(); ++index) pointers[index] = arguments[index].data();
    const int failure = posix_spawn(&id_, pointers[0], &actions, nullptr, pointers.data(), nullptr);
    posix_spawn_file_actions_destroy(&actions);
    close(child_input);
    close(child_output);
    if (failure != 0) throw std::runtime_error("cannot start " + arguments[0]);
}

Process::~Process() {
    if (id_ != 0) {
        kill(id_, SIGKILL);
        waitpid(id_, nullptr, 0);
        close(input_);
    }
    close(output_);
}

void Process::send(std::string_view lines) const {
    const std::string text = std::string(lines) + '\n';
    if (std::cmp_not_equal(write(input_, text.data(), text.size()), text.size())) {
        throw std::runtime_error("cannot send");
    }
}

std::string Process::read_through(std::string_view prefix) {
    std::string text;
    while (const auto line = read_line()) {
        text += *line;
        if (line->starts_with(prefix)) return text;
    }
    throw std::runtime_error("the program ended before " + std::string(prefix) + ", after:\n" + text);
}

Process::Ending Process::finish() {
    close(std::exchange(input_, -1));
    std::string text;
    while (const auto line = read_line()) text += *line;
    int status = 0;
    waitpid(std::exchange(id_, 0), &status, 0);
    return {text, WIFEXITED(status) ? WEXITSTATUS(status) : -1};
}

std::optional<std::string> Process::read_line() {
    std::string line;
    while (!line.ends_with('\n')) {
        pollfd waiting{output_, POLLIN, 0};
        if (poll(&waiting, 1, patience_milliseconds) == 0) throw std::runtime_error("the program hangs");
        char byte = 0;
        if (read(output_, &byte, 1) != 1) return line.empty() ? std::nullopt : std::optional(line);
        line += byte;
    }
    return line;
}

}  // namespace buddhichal::test
