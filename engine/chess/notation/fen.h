#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/result.h"
#include "chess/board/position.h"
#include "chess/notation/fen_fields.h"

namespace buddhichal {

/// Determines what `KQkq` refers to in a FEN: the rooks in the corners, or in Chess960 the outermost rooks. Castling
/// rights written as file letters imply Chess960 under both variants.
enum class Variant { Standard, Chess960 };

struct ParsedFen {
    Position position;
    std::vector<std::string> notes;  ///< A warning for each unusable castling or en passant field.
    std::vector<EpdOperation> operations;
    /// The square that a pawn has just passed. Unlike `position`, this keeps it even if no capture there is legal.
    Square passed_square = Square::None;
};

/// Parses FEN, Shredder-FEN and X-FEN. The text may be quoted, may omit the fields after the side to move, and may be
/// followed by EPD operations.
Result<ParsedFen> parse_fen(std::string_view text, Variant variant = Variant::Standard);

/// Chess960 positions are written as Shredder-FEN.
std::string to_fen(const Position& position);

/// Writes `en_passant` as the en passant square, whether or not a capture there is legal.
std::string to_fen(const Position& position, Square en_passant);

}  // namespace buddhichal
