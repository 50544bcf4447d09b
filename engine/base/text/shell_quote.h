#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace buddhichal {

/// Writes the text as one argument of a command that the user will paste into a shell, which expands none of it.
/// On Windows, the characters that cmd or PowerShell would act on even inside quotes become question marks.
std::string quote_for_shell(std::string_view text);

/// Splits a command at white space. Spaces within single or double quotes do not split. Nothing is expanded, and a
/// backslash is an ordinary character, as in a Windows path.
std::vector<std::string> split_command(const std::string& command);

}  // namespace buddhichal
