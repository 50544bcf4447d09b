#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "chess/board/position.h"
#include "chess/draws/draws.h"

namespace buddhichal {

struct PastMove {
    Move move = Move::none();  ///< `Move::none()` if unknown.
    PieceType captured = PieceType::None;
};

/// A position with its last few moves, and the earlier keys that repetition detection needs.
class PositionHistory {
public:
    static constexpr std::size_t max_past_moves = 8;

    PositionHistory() = default;
    explicit PositionHistory(const Position& start) : position_(start) {}

    const Position& position() const { return position_; }
    std::span<const Key> earlier_keys() const { return earlier_keys_; }
    /// The move played `plies_ago` plies ago, from 1 to `max_past_moves`.
    PastMove past_move(std::size_t plies_ago) const { return past_moves_[plies_ago - 1]; }
    PastMove their_last_move() const { return past_move(1); }
    PastMove our_last_move() const { return past_move(2); }
    const std::optional<Position>& before_their_last_move() const { return before_their_last_move_; }
    const std::optional<Position>& before_our_last_move() const { return before_our_last_move_; }
    bool is_drawn() const { return is_draw(position_, earlier_keys_); }

    /// The keys of the positions that have occurred twice, so that one more occurrence is a draw.
    std::vector<Key> repeated_keys() const {
        std::vector<Key> keys;
        for (const Key key : earlier_keys_) {
            if (key == position_.key() || std::ranges::count(earlier_keys_, key) > 1) keys.push_back(key);
        }
        return keys;
    }

    /// The move must be legal.
    void play(Move move) {
        std::shift_right(past_moves_.begin(), past_moves_.end(), 1);
        past_moves_.front() = {move, position_.captured_type(move)};
        before_our_last_move_ = before_their_last_move_;
        before_their_last_move_ = position_;
        earlier_keys_.push_back(position_.key());
        position_.play(move);
        if (position_.reversible_plies() == 0) earlier_keys_.clear();
        if (earlier_keys_.size() > max_earlier_keys) earlier_keys_.erase(earlier_keys_.begin());
    }

private:
    /// After this many reversible plies, the position is a draw under every rule set whether or not it is a repetition.
    static constexpr std::size_t max_earlier_keys = 150;

    Position position_;
    std::vector<Key> earlier_keys_;
    std::array<PastMove, max_past_moves> past_moves_{};
    std::optional<Position> before_their_last_move_;
    std::optional<Position> before_our_last_move_;
};

}  // namespace buddhichal
