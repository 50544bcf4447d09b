#pragma once

#include <array>

#include "chess/position.h"
#include "search/parameters.h"
#include "search/tally.h"

namespace buddhichal::search {

using MoveTally = Tally<16'384>;

/// How well each quiet move has followed one particular earlier move.
using FollowUps = ByPiece<BySquare<MoveTally>>;

/// Those of the moves one, two and four plies ago.
using RecentFollowUps = std::array<FollowUps*, 3>;

/// How often each move has turned out to be good.
class History {
public:
    FollowUps* follow_ups_of(Piece piece, Square to) { return &follow_ups_[piece][to]; }

    /// Stands in after a null move, and before the root.
    FollowUps* follow_ups_of_nothing() { return &after_nothing_; }

    int quiet_score(const Position& position, const RecentFollowUps& recent, Move move) const {
        int score = quiet_[quiet_index(position, move)].value();
        for (const FollowUps* follow_ups : recent) {
            score += (*follow_ups)[position.piece_on(move.from())][move.to()].value();
        }
        return score;
    }

    int noisy_score(const Position& position, Move move) const { return noisy_[noisy_index(position, move)].value(); }

    void reward_quiet(const Position& position, const RecentFollowUps& recent, Move move, int bonus) {
        reward_quiet_anywhere(position, move, bonus);
        reward_follow_up(position, recent, move, bonus);
    }

    /// Regardless of the moves before it.
    void reward_quiet_anywhere(const Position& position, Move move, int bonus) {
        quiet_[quiet_index(position, move)].add(bonus);
    }

    void reward_follow_up(const Position& position, const RecentFollowUps& recent, Move move, int bonus) {
        for (FollowUps* follow_ups : recent) {
            if (follow_ups != &after_nothing_) (*follow_ups)[position.piece_on(move.from())][move.to()].add(bonus);
        }
    }

    void reward_noisy(const Position& position, Move move, int bonus) {
        noisy_[noisy_index(position, move)].add(bonus);
    }

    /// The game has moved on, so what held regardless of the moves before is less sure.
    void age() {
        for (MoveTally& tally : quiet_) tally.keep_percent(tuned::history_kept_percent);
    }

private:
    /// Fleeing an attack, or walking into one, makes it another move.
    static std::size_t quiet_index(const Position& position, Move move) {
        const Bitboard attacked = position.threats().attacked;
        const int squares = (index_of(position.side_to_move()) * 64 + index_of(move.from())) * 64 + index_of(move.to());
        return static_cast<std::size_t>(squares) * 4 + (contains(attacked, move.from()) ? 2 : 0) +
               contains(attacked, move.to());
    }

    static std::size_t noisy_index(const Position& position, Move move) {
        const int arrival = index_of(position.piece_on(move.from())) * 64 + index_of(move.to());
        const int capture = arrival * 7 + index_of(position.captured_type(move));
        return static_cast<std::size_t>(capture) * 2 + contains(position.threats().attacked, move.to());
    }

    std::array<MoveTally, std::size_t{2} * 64 * 64 * 4> quiet_{};
    std::array<MoveTally, std::size_t{12} * 64 * 7 * 2> noisy_{};
    ByPiece<BySquare<FollowUps>> follow_ups_{};
    FollowUps after_nothing_{};
};

}  // namespace buddhichal::search
