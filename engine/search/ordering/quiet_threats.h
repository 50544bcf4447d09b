#pragma once

#include "chess/position.h"
#include "search/parameters.h"

namespace buddhichal::search {

/// Whether the moved piece itself attacks the king. Uncovered checks, promotions and castling are overlooked.
bool gives_plain_check(const Position& position, Move move);

/// What speaks for or against a quiet move before any history does: it flees a cheaper attacker or walks up
/// to one, or it safely checks or attacks something dearer.
class QuietThreats {
public:
    explicit QuietThreats(const Position& position);

    /// On the scale of `History::quiet_score`.
    int of(Move move, PieceType mover) const {
        return tuned::escape_bonus * contains(dangerous_[mover], move.from()) -
               tuned::danger_malus * contains(dangerous_[mover], move.to()) +
               tuned::check_bonus * contains(checking_[mover], move.to()) +
               tuned::harassment_bonus * contains(harassing_[mover], move.to());
    }

private:
    ByPieceType<Bitboard> dangerous_{};
    ByPieceType<Bitboard> checking_{};
    ByPieceType<Bitboard> harassing_{};
};

}  // namespace buddhichal::search
