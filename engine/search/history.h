#pragma once

#include <algorithm>
#include <cstdint>
#include <cstdlib>

#include "chess/position.h"

namespace buddhichal::search {

/// A running record of success. It moves less the nearer it is to its limit, and so never passes it.
template <int Limit>
class Tally {
public:
    int value() const { return value_; }

    void add(int bonus) {
        bonus = std::clamp(bonus, -Limit, Limit);
        value_ = static_cast<std::int16_t>(value_ + bonus - value_ * std::abs(bonus) / Limit);
    }

private:
    std::int16_t value_ = 0;
};

using MoveTally = Tally<16'384>;

/// How often each quiet move has refuted the move before it.
class History {
public:
    int quiet_score(const Position& position, Move move) const {
        return quiet_[position.side_to_move()][move.from()][move.to()].value();
    }
    void reward_quiet(const Position& position, Move move, int bonus) {
        quiet_[position.side_to_move()][move.from()][move.to()].add(bonus);
    }

private:
    ByColor<BySquare<BySquare<MoveTally>>> quiet_{};
};

}  // namespace buddhichal::search
