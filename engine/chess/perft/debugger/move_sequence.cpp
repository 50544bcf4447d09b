#include "chess/perft/debugger/move_sequence.h"

#include "chess/notation/move_text.h"

namespace buddhichal {

MoveSequence MoveSequence::after(Move move) const {
    MoveSequence next = *this;
    next.play(move);
    return next;
}

MoveSequence MoveSequence::prefix(std::size_t plies) const {
    MoveSequence first(game_.start(), passed_square_);
    for (const Move move : std::span(game_.moves()).first(plies)) first.play(move);
    return first;
}

MoveSequence MoveSequence::starting_after(std::size_t plies) const {
    const MoveSequence skipped = prefix(plies);
    MoveSequence rest(skipped.position(), skipped.final_passed_square());
    for (const Move move : std::span(game_.moves()).subspan(plies)) rest.play(move);
    return rest;
}

std::string MoveSequence::uci_command(bool chess960) const {
    std::string command = "position fen " + to_fen(game_.start(), passed_square_) + (size() > 0 ? " moves" : "");
    for (const Move move : game_.moves()) command += " " + to_text(move, chess960);
    return command;
}

Square MoveSequence::final_passed_square() const {
    const auto& before = game_.position_history().before_their_last_move();
    return before ? square_passed_by(*before, game_.last_move()) : passed_square_;
}

Square square_passed_by(const Position& position, Move move) {
    const Bitboard passed = between(move.from(), move.to());
    return type_of(position.piece_on(move.from())) == PieceType::Pawn && passed ? lsb(passed) : Square::None;
}

}  // namespace buddhichal
