#include "search/ordering/move_picker.h"

#include <algorithm>
#include <limits>

#include "chess/movegen/legal_moves.h"
#include "search/ordering/quiet_threats.h"
#include "search/ordering/see.h"

namespace buddhichal::search {
namespace {

bool is_under_promotion(Move move) {
    return move.is_promotion() && move.promoted_type() != PieceType::Queen;
}

}  // namespace

Move MovePicker::next() {
    switch (stage_) {
    case Stage::TtMove:
        stage_ = Stage::GenerateNoisy;
        if (tt_move_) return tt_move_;
        [[fallthrough]];
    case Stage::GenerateNoisy:
        stage_ = Stage::GoodNoisy;
        generate_noisy();
        [[fallthrough]];
    case Stage::GoodNoisy:
        while (!waiting_.empty()) {
            const RankedMove ranked = take_best();
            if (is_good_noisy(ranked)) return move_of(ranked);
            losing_.push_back(move_of(ranked));
        }
        [[fallthrough]];
    case Stage::Killer:
        stage_ = Stage::GenerateQuiet;
        if (!skips_quiet_moves_ && killer_ && killer_ != tt_move_ && !position_.is_noisy(killer_) &&
            is_legal(position_, killer_)) {
            return killer_;
        }
        [[fallthrough]];
    case Stage::GenerateQuiet:
        stage_ = Stage::Quiet;
        if (!skips_quiet_moves_) generate_quiet();
        [[fallthrough]];
    case Stage::Quiet:
        if (!skips_quiet_moves_ && !waiting_.empty()) return move_of(take_best());
        stage_ = Stage::LosingNoisy;
        [[fallthrough]];
    case Stage::LosingNoisy:
        if (!least_gain_ && losing_taken_ < losing_.size()) return losing_[losing_taken_++];
    }
    return Move::none();
}

void MovePicker::generate_noisy() {
    for_each_move<MoveSet::Noisy>(position_, [this](Move move, PieceType /*mover*/) {
        if (move == tt_move_) return;
        add(move, tuned::victim_weight * immediate_gain(position_, move) + history_.noisy_score(position_, move));
    });
}

/// The score is halved to fit the sixteen bits of a ranked move.
void MovePicker::generate_quiet() {
    const QuietThreats threats(position_);
    for_each_move<MoveSet::Quiet>(position_, [&](Move move, PieceType mover) {
        if (move == tt_move_ || move == killer_) return;
        add(move, (history_.quiet_score(position_, recent_, move) + threats.of(move, mover)) / 2);
    });
}

void MovePicker::add(Move move, int score) {
    using Range = std::numeric_limits<std::int16_t>;
    waiting_.push_back(std::clamp<int>(score, Range::min(), Range::max()) * 65'536 + move.bits());
}

/// A capture with a good record may lose a little material and still come early.
bool MovePicker::is_good_noisy(RankedMove ranked) const {
    const Move move = move_of(ranked);
    const int threshold = least_gain_.value_or(-(ranked >> 16) / tuned::good_capture_divisor);
    return !is_under_promotion(move) && see_at_least(position_, move, threshold);
}

MovePicker::RankedMove MovePicker::take_best() {
    RankedMove best = waiting_[0];
    int best_index = 0;
    for (int index = 1; index < waiting_.size(); ++index) {
        const bool is_better = waiting_[index] > best;
        best = is_better ? waiting_[index] : best;
        best_index = is_better ? index : best_index;
    }
    waiting_.remove_unordered(best_index);
    return best;
}

}  // namespace buddhichal::search
