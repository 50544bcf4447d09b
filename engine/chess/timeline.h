#pragma once

#include <span>
#include <vector>

#include "chess/draws.h"
#include "chess/position.h"

namespace buddhichal {

/// A position with as much of its past as the repetition rule needs.
class Timeline {
public:
    Timeline() = default;
    explicit Timeline(const Position& start) : position_(start) {}

    const Position& position() const { return position_; }
    std::span<const Key> earlier_keys() const { return earlier_keys_; }
    bool is_drawn() const { return is_draw(position_, earlier_keys_); }

    /// The move must be legal.
    void play(Move move) {
        earlier_keys_.push_back(position_.key());
        position_.play(move);
        if (position_.reversible_plies() == 0) earlier_keys_.clear();
    }

private:
    Position position_;
    std::vector<Key> earlier_keys_;
};

}  // namespace buddhichal
