#include <windows.h>

#include <bit>
#include <system_error>

#include "base/process/child_process.h"
#include "base/system/files.h"
#include "base/text/text.h"

namespace buddhichal {
namespace {

/// Quotes an argument for `CommandLineToArgvW`, to which backslashes are special only before a quotation mark.
std::string quote_argument(std::string_view argument) {
    std::string quoted = "\"";
    std::size_t backslashes = 0;
    for (const char letter : argument) {
        if (letter == '"') quoted.append(backslashes + 1, '\\');
        backslashes = letter == '\\' ? backslashes + 1 : 0;
        quoted += letter;
    }
    return quoted.append(backslashes, '\\') + '"';
}

}  // namespace

Result<std::unique_ptr<ChildProcess>> ChildProcess::start(std::vector<std::string> command) {
    SECURITY_ATTRIBUTES inherited{sizeof inherited, nullptr, TRUE};
    STARTUPINFOW startup{};
    startup.cb = sizeof startup;
    startup.dwFlags = STARTF_USESTDHANDLES;
    startup.hStdError = GetStdHandle(STD_ERROR_HANDLE);
    HANDLE input = nullptr;
    HANDLE output = nullptr;
    if (!CreatePipe(&startup.hStdInput, &input, &inherited, 0) ||
        !CreatePipe(&output, &startup.hStdOutput, &inherited, 0)) {
        return fail("cannot create a pipe");
    }
    for (HANDLE parent_end : {input, output}) SetHandleInformation(parent_end, HANDLE_FLAG_INHERIT, 0);

    std::string line;
    for (const std::string& argument : command) line += (line.empty() ? "" : " ") + quote_argument(argument);
    std::wstring wide_line = Path(line).wstring();
    PROCESS_INFORMATION child{};
    const bool started =
        CreateProcessW(nullptr, wide_line.data(), nullptr, nullptr, TRUE, 0, nullptr, nullptr, &startup, &child);
    const auto error = static_cast<int>(GetLastError());
    CloseHandle(startup.hStdInput);
    CloseHandle(startup.hStdOutput);
    if (!started) {
        CloseHandle(input);
        CloseHandle(output);
        return fail("cannot start {}: {}", quote(command.at(0)), std::system_category().message(error));
    }
    CloseHandle(child.hThread);
    const auto to_integer = [](HANDLE handle) { return std::bit_cast<std::intptr_t>(handle); };
    return std::make_unique<ChildProcess>(to_integer(child.hProcess), to_integer(input), to_integer(output));
}

ChildProcess::~ChildProcess() {
    kill();
    for (const std::intptr_t handle : {process_, input_, output_}) CloseHandle(std::bit_cast<HANDLE>(handle));
}

void ChildProcess::write(std::string_view text) const {
    DWORD written = 0;
    WriteFile(std::bit_cast<HANDLE>(input_), text.data(), static_cast<DWORD>(text.size()), &written, nullptr);
}

std::size_t ChildProcess::read(std::span<char> bytes) const {
    DWORD count = 0;
    return ReadFile(std::bit_cast<HANDLE>(output_), bytes.data(), static_cast<DWORD>(bytes.size()), &count, nullptr)
               ? count
               : 0;
}

std::string ChildProcess::describe_exit() const {
    DWORD status = 0;
    WaitForSingleObject(std::bit_cast<HANDLE>(process_), 1000);
    GetExitCodeProcess(std::bit_cast<HANDLE>(process_), &status);
    return status == 0 || status == STILL_ACTIVE ? "ended" : fmt::format("ended with status {:#x}", status);
}

void ChildProcess::kill() const {
    TerminateProcess(std::bit_cast<HANDLE>(process_), 0);
}

}  // namespace buddhichal
