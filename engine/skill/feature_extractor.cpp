#include "skill/feature_extractor.h"

#include <cstdlib>

#include "chess/material.h"
#include "chess/pawns.h"

namespace buddhichal::skill {
namespace {

/// 0, 1 or 2 for less, equal or more.
int trend(int before, int after) {
    return 1 + (after > before) - (after < before);
}

int files_between(Square first, Square second) {
    return std::abs(file_of(first) - file_of(second));
}

Square landing_square(Move move) {
    return move.is_castling() ? move.castled_king() : move.to();
}

PieceType type_on(const Position& position, Square square) {
    return type_of(position.piece_on(square));
}

/// Whether the side that has just moved would mate if it could move again.
bool threatens_mate(Position position) {
    if (position.in_check()) return false;
    position.pass();
    return has_mate_in_sight(position);
}

template <typename GuardTrait>
Input guard_of(GuardTrait guard, PieceType mover, const Position& position, Square square) {
    const Board& board = position.board();
    const Bitboard all = board.attackers_of(square, board.occupied());
    const Bitboard attackers = all & board.pieces(~color_of(position.piece_on(square)));
    return guard(mover, attackers ? cheapest_of(board, attackers) : PieceType::None, count(attackers),
                 count(all ^ attackers));
}

int steps_to_nearest(Square from, Bitboard squares) {
    int steps = 7;
    for (const Square square : SquaresOf(squares)) steps = std::min(steps, distance(from, square));
    return steps;
}

}  // namespace

FeatureExtractor::FeatureExtractor(const Timeline& timeline)
    : timeline_(timeline),
      position_(timeline.position()),
      us_(position_.side_to_move()),
      our_attacks_(attacked_by(position_, us_)),
      their_attacks_(attacked_by(position_, ~us_)),
      our_danger_(danger_to(position_, us_, their_attacks_)),
      their_danger_(danger_to(position_, ~us_, our_attacks_)),
      is_mate_threatened_(threatens_mate(position_)) {
    for (const Color owner : colors) passed_pawns_ |= passed_pawns(position_.board(), owner);
}

void FeatureExtractor::describe_position(Person person, Inputs& inputs) const {
    for (int step = 0; step < 12 && 500 + 200 * step <= person.rating; ++step)
        inputs.push_back(feature::rating_reached(step));

    const Board& board = position_.board();
    for (const Square square : SquaresOf(board.occupied())) {
        inputs.push_back(feature::piece(contains(board.pieces(us_), square), type_on(position_, square), seen(square)));
    }
    const int ours = material_of(board, us_);
    const int theirs = material_of(board, ~us_);
    const auto may_castle = [&](Color color) { return (board.castling_rooks & home_rank(color)) != 0; };
    inputs.insert(
        inputs.end(),
        {feature::hurry(person.is_hurried), feature::stage((ours + theirs) / 5), feature::lead((ours - theirs) / 2 + 6),
         feature::castling_rights(2 * may_castle(us_) + may_castle(~us_)),
         feature::alarm(position_.in_check(), is_mate_threatened_),
         feature::stakes(worth_class(our_danger_.loss), worth_class(their_danger_.loss)),
         feature::last_captures(timeline_.their_last_move().captured, timeline_.our_last_move().captured)});
    if (const Move last = timeline_.their_last_move().move) {
        inputs.push_back(feature::their_move(type_on(position_, landing_square(last)), seen(landing_square(last))));
    }
}

void FeatureExtractor::describe_move(Move move, Inputs& inputs) const {
    const Trial trial = try_out(move);
    describe_step(trial, inputs);
    describe_safety(trial, inputs);
    describe_forcing(trial, inputs);
    describe_attacks(trial, inputs);
    describe_attention(trial, inputs);
    describe_placement(trial, inputs);
    describe_pawn_play(trial, inputs);
}

FeatureExtractor::Trial FeatureExtractor::try_out(Move move) const {
    const Position next = position_.after(move);
    const Square to = landing_square(move);
    return {.move = move,
            .from = move.from(),
            .to = to,
            .mover = type_on(position_, move.from()),
            .captured = position_.captured_type(move),
            .next = next,
            .old_reach = reach_of(position_, move.from()),
            .new_reach = reach_of(next, to),
            .our_attacks = attacked_by(next, us_),
            .their_attacks = attacked_by(next, ~us_),
            .risk = loss_on(next, to)};
}

void FeatureExtractor::describe_step(const Trial& trial, Inputs& inputs) const {
    const Move move = trial.move;
    inputs.insert(inputs.end(),
                  {feature::origin(trial.mover, seen(trial.from)), feature::target(trial.mover, seen(trial.to)),
                   feature::path(trial.mover, files_between(trial.from, trial.to), rank_offset(trial.from, trial.to)),
                   feature::capture(trial.mover, trial.captured, trend(trial.risk, pawns_worth(trial.captured)))});
    if (move.is_en_passant()) inputs.push_back(feature::special(0));
    if (move.is_promotion()) inputs.push_back(feature::special(move.promoted_type()));
    if (move.is_castling()) inputs.push_back(feature::special(move.to() > move.from() ? 5 : 6));

    const Board& board = trial.next.board();
    for (const Square square : SquaresOf(king_attacks(trial.to) & board.occupied())) {
        inputs.push_back(feature::neighbour(trial.mover == PieceType::Pawn, trend(file_of(trial.to), file_of(square)),
                                            rank_offset(trial.to, square) - 6, contains(board.pieces(us_), square),
                                            type_on(trial.next, square)));
    }
}

void FeatureExtractor::describe_safety(const Trial& trial, Inputs& inputs) const {
    const Board& board = trial.next.board();
    const Danger danger = danger_to(trial.next, us_, trial.their_attacks);
    inputs.insert(inputs.end(),
                  {guard_of(feature::origin_guard, trial.mover, position_, trial.from),
                   guard_of(feature::target_guard, trial.mover, trial.next, trial.to),
                   feature::escape(worth_class(loss_on(position_, trial.from)), worth_class(trial.risk)),
                   feature::our_danger(worth_class(our_danger_.loss), worth_class(danger.loss), danger.piece_count),
                   feature::bargain(worth_class(pawns_worth(trial.captured)), worth_class(danger.loss))});
    if (danger.loss > 0) {
        const Bitboard attackers = board.attackers_of(danger.square, board.occupied()) & board.pieces(~us_);
        const PieceType type = cheapest_of(board, attackers);
        const Square attacker = first_square(attackers & board.pieces(type));
        inputs.push_back(feature::looming_capture(type, distance(attacker, danger.square) - 1,
                                                  rank_offset(attacker, danger.square) - 6, danger.square == trial.to));
    }
    if (const bool allows_mate = has_mate_in_sight(trial.next); allows_mate || is_mate_threatened_) {
        inputs.push_back(feature::mate_danger(is_mate_threatened_, allows_mate));
    }

    const Bitboard attacked_friends =
        board.pieces(us_) & position_.board().pieces(us_) & ~board.pieces(PieceType::King) & trial.their_attacks;
    for (const Square friendly : SquaresOf(attacked_friends & trial.new_reach & ~trial.old_reach)) {
        inputs.push_back(
            feature::defends(trial.mover, type_on(trial.next, friendly), loss_on(position_, friendly) > 0));
    }
    for (const Square friendly : SquaresOf(attacked_friends & trial.old_reach & ~trial.new_reach)) {
        inputs.push_back(feature::abandons(trial.mover, worth_class(loss_on(trial.next, friendly))));
    }
}

void FeatureExtractor::describe_forcing(const Trial& trial, Inputs& inputs) const {
    const int replies = legal_moves(trial.next).size();
    const auto repeats = std::ranges::count(timeline_.earlier_keys(), trial.next.key());
    if (trial.next.in_check()) {
        inputs.push_back(feature::check(trial.mover, replies, trial.risk == 0));
    } else if (replies == 0) {
        inputs.push_back(feature::ending(0));
    }
    if (repeats > 0) inputs.push_back(feature::ending(repeats == 1 ? 1 : 2));
    if (threatens_mate(trial.next)) inputs.push_back(feature::ending(3));

    const Bitboard by_king = king_attacks(position_.board().king(~us_));
    const Bitboard flights = by_king & ~position_.board().pieces(~us_);
    if (by_king & (trial.old_reach | trial.new_reach)) {
        inputs.push_back(
            feature::king_pressure(trial.mover, count(by_king & trial.old_reach), count(by_king & trial.new_reach)));
    }
    if (flights & (our_attacks_ ^ trial.our_attacks)) {
        inputs.push_back(feature::king_room(count(flights & ~our_attacks_), count(flights & ~trial.our_attacks)));
    }
}

void FeatureExtractor::describe_attacks(const Trial& trial, Inputs& inputs) const {
    const Board& board = trial.next.board();
    const Bitboard theirs = board.pieces(~us_);
    const Danger danger = danger_to(trial.next, ~us_, trial.our_attacks);
    inputs.push_back(
        feature::their_danger(worth_class(their_danger_.loss), worth_class(danger.loss), danger.piece_count));

    for (const Square victim : SquaresOf(trial.new_reach & theirs)) {
        const PieceType type = type_on(trial.next, victim);
        inputs.push_back(feature::attacks(trial.mover, type, contains(trial.their_attacks, victim),
                                          contains(trial.old_reach, victim)));
        if (trial.mover == PieceType::Pawn) continue;
        const Bitboard x_ray = piece_attacks(trial.mover, trial.to, board.occupied() ^ bit(victim));
        for (const Square behind : SquaresOf(x_ray & ~trial.new_reach & theirs)) {
            inputs.push_back(feature::pins(trial.mover, type, type_on(trial.next, behind)));
        }
    }
    for (const Square victim : SquaresOf(trial.our_attacks & ~our_attacks_ & ~trial.new_reach & theirs)) {
        inputs.push_back(feature::uncovers(type_on(trial.next, victim), contains(trial.their_attacks, victim)));
    }
}

void FeatureExtractor::describe_attention(const Trial& trial, Inputs& inputs) const {
    const bool captures = trial.captured != PieceType::None;
    if (const PastMove theirs = timeline_.their_last_move(); theirs.move) {
        const Square spot = landing_square(theirs.move);
        inputs.push_back(feature::near_their_move(distance(spot, trial.to), theirs.captured, captures));
        inputs.push_back(feature::faces_their_move(trial.mover, contains(reach_of(position_, spot), trial.from),
                                                   contains(trial.new_reach, spot)));
    }
    if (const Move ours = timeline_.our_last_move().move) {
        const Square spot = landing_square(ours);
        const bool is_in_reach =
            contains(position_.board().pieces(us_), spot) && contains(reach_of(position_, spot), trial.to);
        inputs.push_back(feature::moves_again(trial.mover, spot == trial.from ? 1 + (ours.from() == trial.to) : 0));
        inputs.push_back(feature::follows_up(distance(spot, trial.to), is_in_reach, captures));
    }
}

void FeatureExtractor::describe_placement(const Trial& trial, Inputs& inputs) const {
    const Board& board = position_.board();
    const Square our_king = board.king(us_);
    const Square their_king = board.king(~us_);
    const auto approach = [&](Square goal) { return trend(distance(trial.from, goal), distance(trial.to, goal)); };
    const Bitboard open = ~board.pieces(us_) & ~pawn_attacks(~us_, board.pieces(~us_, PieceType::Pawn));
    const auto freedom_in = [&](Bitboard reach) { return (count(reach & open) + 1) / 2; };
    inputs.insert(
        inputs.end(),
        {feature::from_their_king(trial.mover, files_between(their_king, trial.to), rank_offset(their_king, trial.to)),
         feature::from_our_king(trial.mover, distance(our_king, trial.to), approach(our_king)),
         feature::to_their_king(trial.mover, approach(their_king)),
         feature::freedom(trial.mover, freedom_in(trial.old_reach), freedom_in(trial.new_reach))});
}

void FeatureExtractor::describe_pawn_play(const Trial& trial, Inputs& inputs) const {
    const Board& board = position_.board();
    const auto pawns_on_file = [&](Square square) {
        const Bitboard pawns = file_squares(file_of(square)) & board.pieces(PieceType::Pawn) & ~bit(trial.from);
        return 2 * ((pawns & board.pieces(us_)) != 0) + ((pawns & board.pieces(~us_)) != 0);
    };
    inputs.push_back(feature::file_pawns(trial.mover, pawns_on_file(trial.from), pawns_on_file(trial.to)));

    if (trial.mover == PieceType::Pawn) {
        const Bitboard next_files = beside(file_squares(file_of(trial.to)));
        const bool is_passed = contains(passed_pawns(trial.next.board(), us_), trial.to);
        inputs.push_back(feature::pawn_advance(is_passed, rank_of(seen(trial.to)),
                                               (shift(bit(trial.to), forward(us_)) & board.occupied()) != 0,
                                               (next_files & trial.next.board().pieces(us_, PieceType::Pawn)) != 0));
        return;
    }
    for (const Color owner : colors) {
        Bitboard pawns = passed_pawns_ & board.pieces(owner);
        if (!pawns && trial.mover == PieceType::King) pawns = board.pieces(owner, PieceType::Pawn);
        if (!pawns) continue;
        const int steps = steps_to_nearest(trial.to, pawns);
        inputs.push_back(
            feature::to_pawn(trial.mover, owner == us_, steps, trend(steps_to_nearest(trial.from, pawns), steps)));
    }
}

}  // namespace buddhichal::skill
