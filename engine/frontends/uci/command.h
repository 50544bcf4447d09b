#pragma once

#include <cstddef>
#include <optional>
#include <string>

#include "base/result.h"
#include "base/text/line_reader.h"

namespace buddhichal::uci {

/// The longest accepted line, in bytes. This is enough for a `position` command with about 200,000 plies.
inline constexpr std::size_t max_line_length = std::size_t{1} << 20;

enum class Verb {
    Uci,
    Debug,
    IsReady,
    SetOption,
    Register,
    NewGame,
    Position,
    Go,
    Stop,
    PonderHit,
    Quit,
    Display,
    Evaluate,
    Help,
    Play,
    Unknown
};

struct Command {
    Verb verb = Verb::Unknown;
    /// The rest of the line, or the error that makes it unusable.
    Result<std::string> arguments = std::string();
};

/// Skips unknown words up to the first command, as the protocol requires. Returns nothing for a blank line.
std::optional<Command> parse_command(const TextLine& line);

}  // namespace buddhichal::uci
