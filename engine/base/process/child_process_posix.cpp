#include <array>
#include <csignal>
#include <cstring>
#include <system_error>
#include <utility>

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/process/child_process.h"
#include "base/text/text.h"

extern char** environ;  // NOLINT(readability-redundant-declaration): only some systems declare it.

namespace buddhichal {
namespace {

/// Waits for the process to exit, but does not reap it. Its id therefore cannot be given to another process before the
/// destructor sends SIGKILL to that id.
siginfo_t wait_without_reaping(std::intptr_t process) {
    siginfo_t info{};
    waitid(P_PID, static_cast<id_t>(process), &info, WEXITED | WNOWAIT);
    return info;
}

}  // namespace

Result<std::unique_ptr<ChildProcess>> ChildProcess::start(std::vector<std::string> command) {
    return start(std::move(command), Options());
}

Result<std::unique_ptr<ChildProcess>> ChildProcess::start(std::vector<std::string> command, const Options& options) {
    std::array<int, 2> to_child{};
    std::array<int, 2> from_child{};
    if (pipe(to_child.data()) != 0 || pipe(from_child.data()) != 0) return fail("cannot create a pipe");
    for (const int end : {to_child[0], to_child[1], from_child[0], from_child[1]}) fcntl(end, F_SETFD, FD_CLOEXEC);
    // Ignore SIGPIPE, which would kill this process if it wrote to a child that has exited.
    static_cast<void>(std::signal(SIGPIPE, SIG_IGN));

    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, to_child[0], STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, from_child[1], STDOUT_FILENO);
    if (options.merges_stderr) posix_spawn_file_actions_adddup2(&actions, from_child[1], STDERR_FILENO);
    // The child gets its own process group, so that killing a wrapper script also kills the engine that it started.
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);

    const std::string& program = command.at(0);
    std::vector<char*> argv(command.size() + 1);
    for (std::size_t index = 0; index < command.size(); ++index) argv[index] = command[index].data();
    std::array<char*, 1> no_variables{};
    pid_t pid = 0;
    const int error = posix_spawnp(&pid, program.c_str(), &actions, &attributes, argv.data(),
                                   options.clears_environment ? no_variables.data() : environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    close(to_child[0]);
    close(from_child[1]);
    if (error == 0) return std::make_unique<ChildProcess>(pid, to_child[1], from_child[0]);

    close(to_child[1]);
    close(from_child[0]);
    return fail("cannot start {}: {}", quote(program), std::generic_category().message(error));
}

ChildProcess::~ChildProcess() {
    kill();
    waitpid(static_cast<pid_t>(process_), nullptr, 0);
    close_input();
    close(static_cast<int>(output_));
}

void ChildProcess::close_input() {
    if (input_ >= 0) close(static_cast<int>(std::exchange(input_, -1)));
}

std::optional<int> ChildProcess::wait_for_exit() const {
    const siginfo_t info = wait_without_reaping(process_);
    return info.si_code == CLD_EXITED ? std::optional(info.si_status) : std::nullopt;
}

void ChildProcess::write(std::string_view text) const {
    while (!text.empty()) {
        const ssize_t written = ::write(static_cast<int>(input_), text.data(), text.size());
        if (written <= 0) return;
        text.remove_prefix(static_cast<std::size_t>(written));
    }
}

std::size_t ChildProcess::read(std::span<char> bytes) const {
    const ssize_t count = ::read(static_cast<int>(output_), bytes.data(), bytes.size());
    return count > 0 ? static_cast<std::size_t>(count) : 0;
}

std::string ChildProcess::describe_exit() const {
    kill();  // The process may have closed its output without exiting.
    const siginfo_t info = wait_without_reaping(process_);
    if (info.si_status == 0 || (info.si_code != CLD_EXITED && info.si_status == SIGKILL)) return "ended";
    if (info.si_code == CLD_EXITED) return fmt::format("ended with status {}", info.si_status);
    return fmt::format("crashed ({})",
                       strsignal(info.si_status));  // NOLINT(concurrency-mt-unsafe): one caller at a time.
}

void ChildProcess::kill() const {
    ::kill(-static_cast<pid_t>(process_), SIGKILL);
}

}  // namespace buddhichal
