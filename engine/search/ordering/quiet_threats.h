#pragma once

#include "chess/board/position.h"
#include "search/common/parameters.h"

namespace buddhichal::search {

/// Whether a less valuable enemy piece attacks a piece of the side to move. `maps` must hold the opponent's attacks.
bool has_threatened_piece(const Position& position, const AttackMaps& maps);

/// The threat terms of a quiet move's ordering score: a bonus for escaping an attack by a less valuable piece, a malus
/// for moving into one, and bonuses for a safe check, for safely attacking a more valuable or an undefended piece,
/// and for a pawn move.
class QuietThreats {
public:
    QuietThreats(const Position& position, const SideAttacks& theirs);

    /// On the scale of `History::quiet_score`.
    int score_of(Move move, PieceType mover) const {
        return tuned::threat_escape_bonus * contains(threatened_by_lesser_[mover], move.from()) -
               tuned::threatened_square_malus * contains(threatened_by_lesser_[mover], move.to()) +
               tuned::check_bonus * contains(checking_[mover] & safe_, move.to()) +
               tuned::threat_creation_bonus * contains(threatening_[mover], move.to()) +
               tuned::loose_piece_attack_bonus * contains(attacking_loose_[mover], move.to()) +
               tuned::pawn_move_bonus * (mover == PieceType::Pawn);
    }

    bool gives_check(Move move, PieceType mover) const { return contains(checking_[mover], move.to()); }

private:
    // These arrays are indexed by the type of the moving piece.
    ByPieceType<Bitboard> threatened_by_lesser_{};  ///< The squares that a less valuable enemy piece attacks.
    ByPieceType<Bitboard> checking_;                ///< The squares from which the piece would give check.
    ByPieceType<Bitboard> threatening_{};      ///< The safe squares from which it would attack a more valuable piece.
    ByPieceType<Bitboard> attacking_loose_{};  ///< The safe squares from which it would attack an undefended piece.
    Bitboard safe_;                            ///< The squares that the opponent does not attack.
};

}  // namespace buddhichal::search
