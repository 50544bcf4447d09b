#include "search/mate/proof_search.h"

#include <algorithm>

#include "search/mate/forcing_moves.h"

namespace buddhichal::search {
namespace {

constexpr Proof escape{Proof::Kind::Escape};
constexpr Proof unknown{Proof::Kind::Unknown};

/// With no more replies than this, zugzwang is as likely as a threat.
constexpr int few_replies = 2;
constexpr int threat_moves = 3;
constexpr int threat_budget = 20;

/// Given back to an attack that has overcome its likeliest defence.
constexpr int refund = 24;

// For the history.
constexpr int bonus_per_move_of_mate = 16;
constexpr int defence_bonus = 64;

/// A move that has mated elsewhere costs as little as this share.
constexpr int least_cost_percent = 60;

constexpr Proof mate_in(int moves) {
    return {Proof::Kind::Mate, moves};
}

/// A twin's key changes by a move just as the position's does.
Key twin_after(Key twin, const Position& before, const Position& after) {
    return twin ? twin ^ before.key() ^ after.key() : 0;
}

}  // namespace

ProofSearch::ProofSearch(const Timeline& root, std::size_t megabytes)
    : root_(root.position()), drawn_keys_(root.repeated_keys()), table_(megabytes) {}

void ProofSearch::resume(Watchdog watchdog) {
    watchdog_ = std::move(watchdog);
    next_check_ = nodes_;
    broke_off_ = false;
}

Proof ProofSearch::try_key(Move key, int moves, int budget) {
    const Position next = root_.after(key);
    if (count_legal_moves(next) == 0) return next.in_check() ? mate_in(1) : escape;
    return moves > 1 ? try_attack(root_, key, {moves, budget}) : escape;
}

/// Answers from the table, or else searches and tells the table.
Proof ProofSearch::visit(const Position& position, Reach reach) {
    const Key key = key_of(position, reach.moves);
    const bool attacks = position.side_to_move() == root_.side_to_move();
    table_.prefetch(key);
    if (!count_node()) return unknown;
    if (is_drawn(position)) return escape;
    if (attacks && find_mate_in_one(position)) return mate_in(1);
    if (attacks && reach.moves == 1) return escape;

    const MateEntry known = table_.probe(key);
    if (known.mate_in > 0 && known.mate_in <= reach.moves) return mate_in(known.mate_in);
    if (known.no_mate_in >= reach.moves) return escape;
    if (known.tried_moves >= reach.moves && known.tried_budget >= reach.budget && !reach.is_unlimited()) return unknown;

    // Marked as tried already, so that a line which comes back here ends.
    MateEntry entry = known;
    entry.tried_moves = static_cast<std::uint8_t>(reach.moves);
    entry.tried_budget = static_cast<std::int16_t>(reach.budget);
    table_.store(key, entry);

    Move best = known.move;
    const Proof proof = attacks ? attack(position, reach, best) : defend(position, reach, best);
    if (proof.is_mate()) entry.mate_in = static_cast<std::uint8_t>(proof.moves);
    if (proof.kind == Proof::Kind::Escape) entry.no_mate_in = static_cast<std::uint8_t>(reach.moves);
    entry.move = best;
    table_.store(key, broke_off_ ? known : entry);
    return broke_off_ ? unknown : proof;
}

/// One move that mates is enough. `best` comes with one that mates more slowly, if any, and leaves with the new one.
Proof ProofSearch::attack(const Position& position, Reach reach, Move& best) {
    const MateEntry twin = reach.twin ? table_.probe(reach.twin) : MateEntry();
    const Move hint = twin.mate_in > 0 && twin.move && is_legal(position, twin.move) ? twin.move : best;
    bool is_exhaustive = true;
    const auto mates = [&](Move move, Reach left) -> std::optional<Proof> {
        const Proof proof = try_attack(position, move, left);
        is_exhaustive &= proof.kind != Proof::Kind::Unknown;
        if (!proof.is_mate()) return std::nullopt;
        best = move;
        record_of(position, move).add(bonus_per_move_of_mate * std::min(proof.moves, 8));
        return proof;
    };
    if (const auto proof = hint ? mates(hint, reach) : std::nullopt) return *proof;

    RankedMoves ranked;
    is_exhaustive &= rank_attacks(position, reach.budget, ranked);
    reach.twin = 0;
    for (int place = 1; !ranked.empty() && !broke_off_; ++place) {
        const auto [move, score] = ranked.take_best();
        const int cost = cost_of_choice(place) * 3 / 8 - score;
        if (cost * least_cost_percent / 100 > reach.budget) return unknown;
        if (move == hint) continue;
        if (!ranked.empty()) table_.prefetch(position.likely_key_after(ranked.best_move()));

        const int discount =
            cost * (100 - least_cost_percent) * record_of(position, move).value() / (100 * Record::limit);
        const Reach left = reach.less(cost - discount);
        if (left.budget < 0) {
            is_exhaustive = false;
        } else if (const auto proof = mates(move, left)) {
            return *proof;
        }
    }
    return is_exhaustive ? escape : unknown;
}

Proof ProofSearch::try_attack(const Position& position, Move move, Reach reach) {
    const Position next = position.after(move);
    const Proof proof = visit(next, {reach.moves - 1, reach.budget, twin_after(reach.twin, position, next)});
    return proof.is_mate() ? mate_in(proof.moves + 1) : proof;
}

/// One defence that holds is enough. `best` comes with the last that did, if any, and leaves with the new one.
Proof ProofSearch::defend(const Position& position, Reach reach, Move& best) {
    const int replies = count_legal_moves(position);
    if (replies == 0) return escape;

    Siege siege{.reach = reach};
    if (!position.in_check() && replies > few_replies && !reach.is_unlimited() && !reach.twin &&
        reach.moves >= threat_moves) {
        siege.model = find_threat(position);
        // A move without a threat needs zugzwang, which is rare with many replies.
        if (!siege.model) siege.reach = reach.less(cost_of_choice(replies) * 3 / 4);
        if (siege.reach.budget < 0) return unknown;
    }

    const Move first = best;
    if (first) {
        if (const Proof proof = try_defence(position, first, siege); !proof.is_mate()) return proof;
    }
    RankedMoves ranked;
    for_each_move<MoveSet::All>(position, [&](Move move, PieceType mover) {
        if (move == first) return;
        const int merit = replies > 1 ? merit_of_defence(position, move, mover) : 0;
        ranked.add(move, merit + record_of(position, move).value() / 16);
    });
    ranked.close();
    while (!ranked.empty()) {
        const Move move = ranked.take_best().move;
        if (!ranked.empty()) table_.prefetch(position.likely_key_after(ranked.best_move()));
        const Proof proof = try_defence(position, move, siege);
        if (proof.is_mate()) continue;
        best = move;
        return proof;
    }
    return mate_in(siege.longest_mate);
}

Proof ProofSearch::try_defence(const Position& position, Move move, Siege& siege) {
    const Position next = position.after(move);
    Reach& reach = siege.reach;
    const Proof proof =
        visit(next, {reach.moves, reach.budget, siege.model.value_or(twin_after(reach.twin, position, next))});

    const bool is_first = siege.longest_mate == 0;
    if (is_first == proof.is_mate()) record_of(position, move).add(is_first ? -defence_bonus : defence_bonus);
    if (!proof.is_mate()) return proof;

    siege.longest_mate = std::max(siege.longest_mate, proof.moves);
    if (proof.moves > 1 && !siege.model && !reach.twin) {
        siege.model = next.key();
        reach = reach.less(-refund);
    }
    return proof;
}

/// The key of the position after a pass, if a short and forcing mate follows there.
std::optional<Key> ProofSearch::find_threat(const Position& position) {
    Position passed = position;
    passed.pass();
    const Proof proof = visit(passed, {threat_moves, threat_budget});
    return proof.is_mate() ? std::optional(passed.key()) : std::nullopt;
}

/// A line that repeats one of its own positions needs no test: the mate that is shown grows nearer with every move.
bool ProofSearch::is_drawn(const Position& position) const {
    return position.halfmove_clock() >= 100 || has_insufficient_material(position.board()) ||
           std::ranges::find(drawn_keys_, position.key()) != drawn_keys_.end();
}

/// Returns whether the search may go on.
bool ProofSearch::count_node() {
    if (nodes_ >= next_check_ && !broke_off_) {
        const std::uint64_t allowance = watchdog_();
        broke_off_ = allowance == 0;
        next_check_ = nodes_ + allowance;
    }
    nodes_ += !broke_off_;
    return !broke_off_;
}

/// Where the fifty-move rule could come before the mate, each count has an entry of its own.
Key ProofSearch::key_of(const Position& position, int moves) {
    const int clock = position.halfmove_clock();
    return clock + 2 * moves <= 100 ? position.key() : position.key() ^ Random(static_cast<Key>(clock)).next();
}

}  // namespace buddhichal::search
