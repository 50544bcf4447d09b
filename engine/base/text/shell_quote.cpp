#include "base/text/shell_quote.h"

#include <algorithm>

#include "base/text/text.h"

namespace buddhichal {

std::string quote_for_shell(std::string_view text) {
    const auto is_plain = [](char letter) {
        return is_letter(letter) || is_digit(letter) || std::string_view("-_./").find(letter) != std::string_view::npos;
    };
    if (!text.empty() && std::ranges::all_of(text, is_plain)) return std::string(text);
#ifdef _WIN32
    std::string inner(text);
    for (const char* special : {"\"", "“", "”", "„", "%", "!", "$", "`"}) inner = replace_all(inner, special, "?");
    return '"' + inner + '"';
#else
    // A backslash goes outside the quotes too, since fish reads it as an escape inside them.
    std::string quoted = "'";
    for (const char letter : text)
        quoted += letter == '\'' || letter == '\\' ? std::string{'\'', '\\', letter, '\''} : std::string{letter};
    return quoted + '\'';
#endif
}

std::vector<std::string> split_command(const std::string& command) {
    std::vector<std::string> arguments;
    bool is_in_argument = false;
    char open_quote = 0;
    for (const char letter : command) {
        const bool is_separator = open_quote == 0 && (letter == ' ' || letter == '\t');
        if (!is_separator && !is_in_argument) arguments.emplace_back();
        is_in_argument = !is_separator;
        if (open_quote == 0 ? letter == '"' || letter == '\'' : letter == open_quote) {
            open_quote = open_quote == 0 ? letter : '\0';
        } else if (!is_separator) {
            arguments.back() += letter;
        }
    }
    return arguments;
}

}  // namespace buddhichal
