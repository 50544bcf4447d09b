#include "frontends/uci/command.h"

#include <array>
#include <utility>

#include "base/text/text.h"

namespace buddhichal::uci {
namespace {

constexpr std::array<std::pair<std::string_view, Verb>, 14> verbs{{
    {"uci", Verb::Uci},
    {"debug", Verb::Debug},
    {"isready", Verb::IsReady},
    {"setoption", Verb::SetOption},
    {"register", Verb::Register},
    {"ucinewgame", Verb::NewGame},
    {"position", Verb::Position},
    {"go", Verb::Go},
    {"stop", Verb::Stop},
    {"ponderhit", Verb::PonderHit},
    {"quit", Verb::Quit},
    {"d", Verb::Display},
    {"eval", Verb::Evaluate},
    {"help", Verb::Help},
}};

Command find_command(WordSpan words) {
    // Unlike the commands of UCI, this one ends the session, so it counts only as the first word.
    if (!words.empty() && equal_ignoring_case(words[0], "play"))
        return {Verb::Play, std::string(text_of(words.subspan(1)))};
    for (std::size_t index = 0; index < words.size(); ++index) {
        for (const auto& [name, verb] : verbs) {
            if (equal_ignoring_case(words[index], name)) return {verb, std::string(text_of(words.subspan(index + 1)))};
        }
    }
    if (!words.empty() && equal_ignoring_case(words[0], "perft")) return {Verb::Go, std::string(text_of(words))};
    return {Verb::Unknown, fail("unknown command {}: type help for a list", quote(text_of(words)))};
}

}  // namespace

std::optional<Command> parse_command(const TextLine& line) {
    const Words words = split_words(line.text);
    if (words.empty() && !line.too_long) return std::nullopt;

    Command command = find_command(words);
    if (line.too_long) command.arguments = fail("the line is longer than the limit of {} bytes", max_line_length);
    return command;
}

}  // namespace buddhichal::uci
