#include "support/process.h"

#include <chrono>
#include <stdexcept>
#include <utility>

namespace buddhichal::test {
namespace {

constexpr std::chrono::minutes process_timeout{4};

}  // namespace

Process::Process(const std::vector<std::string>& command) {
    auto child = ChildProcess::start(command, {.merges_stderr = true, .clears_environment = true});
    if (!child) throw std::runtime_error(child.error().message);
    child_ = std::move(*child);
}

void Process::send(std::string_view lines) const {
    child_->write(std::string(lines) + '\n');
}

std::string Process::read_through(std::string_view prefix) {
    std::string text;
    const auto status = child_->read_until(process_timeout, [&](std::string_view line) {
        text.append(line).append("\n");
        return line.starts_with(prefix);
    });
    if (status == ChildProcess::ReadStatus::Matched) return text;
    throw std::runtime_error(fmt::format("the program {} before printing {}, after:\n{}",
                                         status == ChildProcess::ReadStatus::Exited ? "ended" : "hung", prefix, text));
}

ProcessResult Process::finish() {
    child_->close_input();
    auto output = child_->read_to_end(process_timeout);
    if (!output) throw std::runtime_error("the program hangs");
    return {std::move(*output), child_->wait_for_exit().value_or(-1)};
}

}  // namespace buddhichal::test
