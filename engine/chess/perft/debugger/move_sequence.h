#pragma once

#include <string>

#include "chess/notation/fen.h"
#include "chess/rules/game.h"

namespace buddhichal {

/// A position as it is sent to another engine: a FEN, and legal moves from there.
class MoveSequence {
public:
    /// `passed_square` is the FEN's en passant square. The other engine must be told of it even if no capture there is
    /// legal, since allowing such a capture is a common fault.
    explicit MoveSequence(const Position& start = {}, Square passed_square = Square::None)
        : game_(start), passed_square_(passed_square == Square::None ? start.board().en_passant : passed_square) {
        game_.resume();
    }

    /// The game so far. It is never over, since perft ignores draws.
    const rules::Game& game() const { return game_; }
    const Position& position() const { return game_.position(); }
    std::size_t size() const { return game_.moves().size(); }

    /// The move must be legal.
    void play(Move move) {
        if (game_.play(move)) game_.resume();
    }
    MoveSequence after(Move move) const;

    /// Only the first `plies` moves.
    MoveSequence prefix(std::size_t plies) const;

    /// The same final position, but with the first `plies` moves already played in the FEN.
    MoveSequence starting_after(std::size_t plies) const;

    /// The square that a pawn has just passed, whether or not it can be captured there.
    Square final_passed_square() const;
    std::string final_fen() const { return to_fen(position(), final_passed_square()); }
    std::string uci_command(bool chess960) const;

private:
    rules::Game game_;
    Square passed_square_;
};

/// The square that the move passes if it is a double push, and otherwise `Square::None`.
Square square_passed_by(const Position& position, Move move);

}  // namespace buddhichal
