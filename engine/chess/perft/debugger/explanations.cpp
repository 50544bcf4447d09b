#include "chess/perft/debugger/explanations.h"

#include "chess/notation/move_text.h"
#include "chess/rules/descriptions.h"
#include "chess/rules/move_entry.h"

namespace buddhichal {
namespace {

using rules::describe_piece;
using rules::describe_pieces;

std::string_view side_name(Square king, Square rook) {
    return rook > king ? "kingside" : "queenside";
}

std::string explain_castling(const Position& position, Move move) {
    const Square king = move.from();
    const Bitboard king_path = between(king, move.castling_king_to()) | bit(move.castling_king_to());
    const Bitboard attacked = (between(king, move.to()) | bit(move.to())) & ~king_path & position.threats().attacked;
    return fmt::format(
        "Castling {}: the right is not lost, the way is clear, and the king does not start on, cross or land on an "
        "attacked square.{}",
        side_name(king, move.to()),
        attacked ? fmt::format(" The attack on {} does not matter.", name_of(lsb(attacked))) : "");
}

/// The rule by which the piece moves, without regard to checks and pins.
std::string explain_movement(const Position& position, Move move) {
    if (move.is_castling()) return explain_castling(position, move);
    if (move.is_en_passant()) {
        return fmt::format("En passant: the {} has just made a two-square step, so it may be captured on {}.",
                           describe_piece(position, move.en_passant_victim()), name_of(move.to()));
    }
    const bool captures = position.captured_type(move) != PieceType::None;
    if (move.is_promotion()) {
        return fmt::format("Promotion: a pawn that {} the far rank may become a queen, rook, bishop or knight.",
                           captures ? "captures on" : "steps to");
    }
    if (square_passed_by(position, move) != Square::None)
        return "Double push: a pawn on its starting square may step two squares, if both are empty.";
    return fmt::format(
        "The {} {}. {}", describe_piece(position, move.from()),
        captures ? "may capture the " + describe_piece(position, move.to()) : "may go to " + name_of(move.to()),
        rules::describe_movement(type_of(position.piece_on(move.from()))));
}

/// Why a check or a pin does not forbid the move. Empty if there is neither.
std::string explain_king_safety(const Position& position, Move move) {
    const Threats& threats = position.threats();
    if (move.from() == position.board().king(position.side_to_move()))
        return move.is_castling() ? "" : fmt::format(" No enemy piece attacks {}.", name_of(move.to()));
    if (threats.checkers) {
        const Square victim = move.is_en_passant() ? move.en_passant_victim() : move.to();
        return fmt::format(" It ends the check by {} {}.",
                           contains(threats.checkers, victim) ? "capturing" : "blocking",
                           describe_pieces(position, threats.checkers));
    }
    const bool is_pinned = contains(threats.diagonal_pins | threats.orthogonal_pins, move.from());
    return is_pinned ? " A pinned piece may still move along the line of the pin." : "";
}

}  // namespace

std::string explain_missing_move(const Position& position, Move move) {
    return explain_movement(position, move) + explain_king_safety(position, move);
}

std::string explain_extra_move(const rules::Game& game, std::string_view text, bool chess960) {
    const auto entered = rules::read_move(game, text);
    if (!entered) return entered.error().message;
    if (entered->needs_promotion_piece) {
        return fmt::format("A pawn that reaches the far rank must promote, as in {}.",
                           to_text(entered->promoting_to(PieceType::Queen), chess960));
    }
    return fmt::format("UCI writes this move as {}.", to_text(entered->move, chess960));
}

std::vector<SideEffect> side_effects_of(const MoveSequence& sequence, Move move) {
    using enum SideEffect::Kind;
    const Position& position = sequence.position();
    const Board& board = position.board();
    std::vector<SideEffect> effects;
    if (move.is_en_passant()) {
        effects.push_back({EnPassantCapture, fmt::format("captures en passant, which removes the {}",
                                                         describe_piece(position, move.en_passant_victim()))});
    } else if (position.captured_type(move) != PieceType::None) {
        effects.push_back({Capture, "captures the " + describe_piece(position, move.to())});
    }
    if (move.is_promotion()) {
        effects.push_back({Promotion, fmt::format("promotes, which replaces the pawn with a {}",
                                                  rules::piece_name(move.promoted_type()))});
    }
    if (move.is_castling()) {
        effects.push_back({Castling, fmt::format("castles, which also moves the rook from {} to {}", name_of(move.to()),
                                                 name_of(move.castling_rook_to()))});
    }
    for (const Square rook : SquaresOf(board.castling_rooks & ~position.after(move).board().castling_rooks)) {
        const Color owner = color_of(position.piece_on(rook));
        effects.push_back({CastlingRights, fmt::format("ends {}'s right to castle {}", name_of(owner),
                                                       side_name(board.king(owner), rook))});
    }
    if (const Square passed = square_passed_by(position, move); passed != Square::None) {
        effects.push_back(
            {SetsEnPassant, fmt::format("sets the en passant square to {}, for one move only", name_of(passed))});
    } else if (const Square old = sequence.final_passed_square(); old != Square::None) {
        effects.push_back({ClearsEnPassant, "clears the en passant square, " + name_of(old)});
    }
    return effects;
}

}  // namespace buddhichal
