#include "search/move_picker.h"

#include <algorithm>
#include <limits>

#include "chess/legal_moves.h"
#include "search/exchange.h"

namespace buddhichal::search {
namespace {

bool is_under_promotion(Move move) {
    return move.is_promotion() && move.promoted_type() != PieceType::Queen;
}

}  // namespace

Move MovePicker::next() {
    switch (stage_) {
    case Stage::TableMove:
        stage_ = Stage::GenerateNoisy;
        if (table_move_) return table_move_;
        [[fallthrough]];
    case Stage::GenerateNoisy:
        stage_ = Stage::GoodNoisy;
        generate_noisy();
        [[fallthrough]];
    case Stage::GoodNoisy:
        while (!waiting_.empty()) {
            const Move move = take_best();
            if (!is_under_promotion(move) && exchange_reaches(position_, move, 0)) return move;
            losing_.push_back(move);
        }
        [[fallthrough]];
    case Stage::Killer:
        stage_ = Stage::GenerateQuiet;
        if (!skips_quiet_moves_ && killer_ && killer_ != table_move_ && !position_.is_noisy(killer_) &&
            is_legal(position_, killer_)) {
            return killer_;
        }
        [[fallthrough]];
    case Stage::GenerateQuiet:
        stage_ = Stage::Quiet;
        if (!skips_quiet_moves_) generate_quiet();
        [[fallthrough]];
    case Stage::Quiet:
        if (!skips_quiet_moves_ && !waiting_.empty()) return take_best();
        stage_ = Stage::LosingNoisy;
        [[fallthrough]];
    case Stage::LosingNoisy:
        if (!skips_losing_captures_ && losing_taken_ < losing_.size()) return losing_[losing_taken_++];
    }
    return Move::none();
}

void MovePicker::generate_noisy() {
    for_each_move<MoveSet::Noisy>(position_, [this](Move move, PieceType mover) {
        if (move != table_move_) add(move, 8 * immediate_gain(position_, move) - index_of(mover));
    });
}

void MovePicker::generate_quiet() {
    for_each_move<MoveSet::Quiet>(position_, [this](Move move, PieceType /*mover*/) {
        if (move != table_move_ && move != killer_) add(move, history_.quiet_score(position_, move));
    });
}

void MovePicker::add(Move move, int score) {
    using Range = std::numeric_limits<std::int16_t>;
    waiting_.push_back(std::clamp<int>(score, Range::min(), Range::max()) * 65'536 + move.bits());
}

Move MovePicker::take_best() {
    RankedMove best = waiting_[0];
    int best_index = 0;
    for (int index = 1; index < waiting_.size(); ++index) {
        const bool is_better = waiting_[index] > best;
        best = is_better ? waiting_[index] : best;
        best_index = is_better ? index : best_index;
    }
    waiting_.remove_unordered(best_index);
    return Move::from_bits(static_cast<std::uint16_t>(best));
}

}  // namespace buddhichal::search
