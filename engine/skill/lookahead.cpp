#include "skill/lookahead.h"

#include <algorithm>
#include <limits>
#include <optional>

#include "base/fixed_list.h"
#include "chess/material.h"
#include "skill/material_eval.h"
#include "skill/sight.h"

namespace buddhichal::skill {
namespace {

constexpr int mate_value = 100'000;
constexpr int widest_regret = static_cast<int>(100 * greatest_regret);

int capture_order(const Position& position, Move move) {
    const int promotion = move.is_promotion() ? pawns_worth(move.promoted_type()) : 0;
    const int gain = pawns_worth(position.captured_type(move)) + promotion;
    return gain == 0 ? 0 : 16 * gain - index_of(type_of(position.piece_on(move.from())));
}

/// Plain alpha-beta, in hundredths of a pawn.
class Calculation {
public:
    Calculation(const Timeline& timeline, int most_positions)
        : root_(timeline.position()),
          keys_(timeline.earlier_keys().begin(), timeline.earlier_keys().end()),
          positions_left_(most_positions) {}

    /// Nothing if it ran out of positions.
    std::optional<std::vector<float>> regrets(std::span<const Move> moves, int plies) {
        std::vector<int> values;
        int best = -mate_value;
        for (const Move move : moves) {
            values.push_back(value_of_move(root_, move, plies, 0, best - widest_regret, mate_value));
            best = std::max(best, values.back());
        }
        if (positions_left_ < 0) return std::nullopt;
        std::vector<float> regrets(moves.size());
        std::ranges::transform(values, regrets.begin(), [&](int value) {
            return static_cast<float>(std::min(best - value, widest_regret)) / 100;
        });
        return regrets;
    }

private:
    int value_of_move(const Position& position, Move move, int plies, int ply, int alpha, int beta) {
        keys_.push_back(position.key());
        const int value = -value_of(position.after(move), plies - 1, ply + 1, -beta, -alpha);
        keys_.pop_back();
        return value;
    }

    int value_of(const Position& position, int plies, int ply, int alpha, int beta) {
        // Going round in a circle once is as bad as a draw, since it would be as tempting the next time.
        if (--positions_left_ < 0 || is_draw(position, keys_, std::numeric_limits<int>::max())) return 0;
        MoveList moves = legal_moves(position);
        if (moves.empty()) return position.in_check() ? 100 * ply - mate_value : 0;

        const bool only_captures = plies <= 0 && !position.in_check();
        // However short the calculation, it covers a reply that mates.
        if (only_captures && ply == 1 && has_mate_in_sight(position)) return mate_value - 100 * (ply + 1);
        if (only_captures) alpha = std::max(alpha, material_eval(position));
        if (alpha >= beta) return alpha;

        Move& refutation = refutations_[static_cast<std::size_t>(ply) % refutations_.size()];
        FixedList<int, most_moves> orders;
        for (const Move move : moves) orders.push_back(2 * capture_order(position, move) + (move == refutation));
        while (alpha < beta && !moves.empty()) {
            const auto next = static_cast<int>(std::ranges::max_element(orders) - orders.begin());
            const Move move = moves[next];
            moves.remove_unordered(next);
            orders.remove_unordered(next);
            if (only_captures && !position.is_noisy(move)) break;
            if (only_captures && loses_material(position, move)) continue;

            alpha = std::max(alpha, value_of_move(position, move, plies, ply, alpha, beta));
            if (alpha >= beta && !position.is_noisy(move)) refutation = move;
        }
        return alpha;
    }

    static bool loses_material(const Position& position, Move move) {
        const int gain = pawns_worth(position.captured_type(move));
        return gain < pawns_worth(type_of(position.piece_on(move.from()))) &&
               gain < loss_on(position.after(move), move.to());
    }

    const Position& root_;
    std::vector<Key> keys_;
    int positions_left_;
    std::array<Move, 16> refutations_{};
};

}  // namespace

std::vector<float> regrets_of(const Timeline& timeline, std::span<const Move> moves, int plies, int most_positions) {
    std::vector<float> regrets(moves.size());
    Calculation calculation(timeline, most_positions);
    for (int depth = 1; depth <= plies; ++depth) {
        auto deeper = calculation.regrets(moves, depth);
        if (!deeper) break;
        regrets = std::move(*deeper);
    }
    return regrets;
}

}  // namespace buddhichal::skill
