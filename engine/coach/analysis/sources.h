#pragma once

#include <functional>
#include <istream>
#include <optional>
#include <string_view>

#include "coach/analysis/task.h"

namespace buddhichal::analysis {

/// Returns the next item of the input on each call, and nullopt at the end.
using ItemSource = std::function<std::optional<InputItem>()>;

/// Reads lines of FEN or EPD. The stream must outlive the source.
ItemSource epd_source(std::istream& input, Variant variant);

/// Reads every position of each game's main line, or only each game's last position. The stream must outlive the
/// source.
ItemSource pgn_source(std::istream& input, bool last_position_only);

/// Parses moves as PGN movetext, so they may include move numbers and comments. Appends the parser's `warnings`.
Result<std::vector<Move>> read_moves(const Position& start, std::string_view movetext,
                                     std::vector<std::string>& warnings);

/// Plays the moves of `movetext` from `start`.
InputItem after_moves(InputItem start, std::string_view movetext);

}  // namespace buddhichal::analysis
