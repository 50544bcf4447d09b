#pragma once

#include <istream>
#include <optional>
#include <ostream>
#include <string>

#include "base/clock.h"
#include "play/player/player.h"

namespace buddhichal::uci {

/// Runs the UCI loop until `quit`, `play` or the end of the input. Returns once every `go` has been answered. After
/// `play`, which asks for a game in the terminal, it returns the rest of that line.
std::optional<std::string> run_session(player::Player& player, std::istream& input, std::ostream& stream,
                                       Clock clock = steady_now);

}  // namespace buddhichal::uci
