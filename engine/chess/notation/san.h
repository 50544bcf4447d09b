#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "base/fixed_list.h"
#include "base/result.h"
#include "chess/board/position.h"

namespace buddhichal::notation {

enum class CastlingSide { Kingside, Queenside };

/// A parsed move that has not been matched against a position yet. It may match any number of legal moves.
struct MovePattern {
    std::optional<CastlingSide> castling{};  ///< If set, the other members are unset.
    std::optional<PieceType> mover{};        ///< Unset for coordinate notation, such as g1f3.
    std::optional<int> from_file{};
    std::optional<int> from_rank{};
    Square to = Square::None;
    std::optional<PieceType> promotion{};
};

/// The possible interpretations of the text, the most likely first: "bc4" is the pawn capture bxc4, or else the bishop
/// move Bc4. The list is empty if the text is not a move.
FixedList<MovePattern, 2> parse_move_patterns(std::string_view text);

/// If the text fails to parse only because its piece letter is not English, returns that letter, such as the C of the
/// French knight move Cc3.
std::optional<std::string> foreign_piece_letter(std::string_view text);

/// The legal moves that fit the pattern. A pattern without a promotion piece matches all four promotions.
MoveList legal_moves_matching(const Position& position, const MovePattern& pattern);

/// Parses standard algebraic notation (SAN), and common variations: nf3, Ng1-f3, g1f3, ♘f3, 0-0, e8Q, exd6 e.p. Capture
/// and check marks are ignored.
Result<Move> parse_san(const Position& position, std::string_view text);

/// Writes a move in SAN. The move must be legal.
std::string to_san(const Position& position, Move move);

}  // namespace buddhichal::notation
