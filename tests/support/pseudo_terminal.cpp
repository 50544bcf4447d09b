#include "support/pseudo_terminal.h"

#include <fcntl.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <cstdlib>
#include <stdexcept>
#include <utility>

namespace buddhichal::test {
namespace {

std::vector<char*> pointers_to(std::vector<std::string>& strings) {
    std::vector<char*> pointers(strings.size() + 1);
    for (std::size_t index = 0; index < strings.size(); ++index) pointers[index] = strings[index].data();
    return pointers;
}

}  // namespace

PseudoTerminal::PseudoTerminal(std::vector<std::string> arguments, std::vector<std::string> environment)
    : terminal_(posix_openpt(O_RDWR | O_NOCTTY)) {
    if (terminal_ < 0 || grantpt(terminal_) != 0 || unlockpt(terminal_) != 0) throw std::runtime_error("no terminal");
    fcntl(terminal_, F_SETFD, FD_CLOEXEC);
    const int far_end = open(ptsname(terminal_), O_RDWR | O_NOCTTY | O_CLOEXEC);  // NOLINT(concurrency-mt-unsafe)
    const winsize size{24, 80, 0, 0};
    ioctl(far_end, TIOCSWINSZ, &size);

    const std::vector<char*> words = pointers_to(arguments);
    const std::vector<char*> variables = pointers_to(environment);
    id_ = fork();
    if (id_ == 0) {
        setsid();
        ioctl(far_end, TIOCSCTTY, 0);
        for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) dup2(far_end, stream);
        execve(words[0], words.data(), variables.data());
        _exit(127);
    }
    close(far_end);
    if (id_ < 0) throw std::runtime_error("cannot start " + arguments[0]);
}

PseudoTerminal::~PseudoTerminal() {
    kill();
    close(terminal_);
}

void PseudoTerminal::press(std::string_view keys) const {
    if (std::cmp_not_equal(write(terminal_, keys.data(), keys.size()), keys.size())) {
        throw std::runtime_error("cannot type");
    }
}

std::string PseudoTerminal::read_through(std::string_view text) {
    std::string shown;
    for (char byte = 0; !shown.ends_with(text); shown += byte) {
        if (!read_byte(byte)) throw std::runtime_error(std::string(text) + " never came, after:\n" + shown);
    }
    return shown;
}

void PseudoTerminal::kill() {
    if (id_ == 0) return;
    ::kill(id_, SIGKILL);
    waitpid(std::exchange(id_, 0), nullptr, 0);
}

int PseudoTerminal::finish() {
    for (char byte = 0; read_byte(byte);) {
    }
    int status = 0;
    waitpid(std::exchange(id_, 0), &status, 0);
    return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
}

bool PseudoTerminal::read_byte(char& byte) const {
    pollfd waiting{terminal_, POLLIN, 0};
    if (poll(&waiting, 1, 120'000) == 0) throw std::runtime_error("the program hangs");
    return read(terminal_, &byte, 1) == 1;
}

}  // namespace buddhichal::test
