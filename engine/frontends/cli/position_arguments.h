#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/result.h"
#include "chess/notation/fen.h"

namespace buddhichal::cli {

/// A position from the command line, not parsed yet.
struct PositionText {
    std::string fen;
    std::string moves;      ///< May be empty.
    bool has_start = true;  ///< False if `fen` is the initial position because none was given.
};

/// Whether the text starts with something like the first field of a FEN.
bool starts_with_board(std::string_view text);

/// Splits the positional arguments and the value of `--fen` into a start and moves. The start is a FEN or the name of a
/// well-known position, and by default the initial position. Also accepts UCI's "position fen FEN moves MOVES".
Result<PositionText> split_position_arguments(const std::vector<std::string>& arguments,
                                              const std::optional<std::string>& fen_option, Variant variant);

}  // namespace buddhichal::cli
