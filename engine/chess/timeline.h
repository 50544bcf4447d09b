#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "chess/draws.h"
#include "chess/position.h"

namespace buddhichal {

struct PastMove {
    Move move = Move::none();  ///< None if it is not known.
    PieceType captured = PieceType::None;
};

/// A position with its last two moves, and as much of its past as the repetition rule needs.
class Timeline {
public:
    Timeline() = default;
    explicit Timeline(const Position& start) : position_(start) {}

    const Position& position() const { return position_; }
    std::span<const Key> earlier_keys() const { return earlier_keys_; }
    PastMove their_last_move() const { return their_last_move_; }
    PastMove our_last_move() const { return our_last_move_; }
    bool is_drawn() const { return is_draw(position_, earlier_keys_); }

    /// Of the positions that have stood twice, and so are drawn if they come again.
    std::vector<Key> repeated_keys() const {
        std::vector<Key> keys;
        for (const Key key : earlier_keys_) {
            if (key == position_.key() || std::ranges::count(earlier_keys_, key) > 1) keys.push_back(key);
        }
        return keys;
    }

    /// The move must be legal.
    void play(Move move) {
        our_last_move_ = their_last_move_;
        their_last_move_ = {move, position_.captured_type(move)};
        earlier_keys_.push_back(position_.key());
        position_.play(move);
        if (position_.reversible_plies() == 0) earlier_keys_.clear();
    }

private:
    Position position_;
    std::vector<Key> earlier_keys_;
    PastMove their_last_move_;
    PastMove our_last_move_;
};

}  // namespace buddhichal
