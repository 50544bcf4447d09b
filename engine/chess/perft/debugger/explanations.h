#pragma once

// The rules of chess, worded for the author of a move generator.

#include <string>
#include <string_view>
#include <vector>

#include "chess/perft/debugger/move_sequence.h"

namespace buddhichal {

/// Names the rule that makes the move legal.
std::string explain_missing_move(const Position& position, Move move);

/// Says why the text is not one of the legal moves in UCI notation.
std::string explain_extra_move(const rules::Game& game, std::string_view text, bool chess960);

/// Something that making a move does, apart from moving one piece.
struct SideEffect {
    enum class Kind { Capture, EnPassantCapture, Promotion, Castling, CastlingRights, SetsEnPassant, ClearsEnPassant };

    Kind kind;
    std::string text;  ///< A phrase to follow the move's name, such as "removes the pawn on d5".
};

/// The side effects of playing `move` at the end of `sequence`.
std::vector<SideEffect> side_effects_of(const MoveSequence& sequence, Move move);

}  // namespace buddhichal
