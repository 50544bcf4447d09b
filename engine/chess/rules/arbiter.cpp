#include "chess/rules/arbiter.h"

#include <algorithm>

#include "base/text/text.h"

namespace buddhichal::rules {
namespace {

constexpr int fivefold_repetition = 5;
constexpr int seventy_five_moves = 150;  // In plies.

void add_claims(std::vector<Claim>& claims, const PositionHistory& history, Move move) {
    const Position& position = history.position();
    if (is_repetition(position, history.earlier_keys())) claims.push_back({Ending::Repetition, move});
    if (is_fifty_move_draw(position) && !legal_moves(position).empty()) claims.push_back({Ending::MoveCount, move});
}

std::optional<Ending> find_ending(const PositionHistory& history, RuleSet rules) {
    const Position& position = history.position();
    const bool can_move = has_legal_move(position);
    if (!can_move && position.in_check()) return Ending::Checkmate;
    if (has_insufficient_material(position.board())) return Ending::InsufficientMaterial;
    if (!can_move) return Ending::Stalemate;

    const bool is_fide = rules == RuleSet::Fide;
    if (is_fide ? position.halfmove_clock() >= seventy_five_moves : is_fifty_move_draw(position)) {
        return Ending::MoveCount;
    }
    if (is_fide ? occurrences(history) >= fivefold_repetition : is_repetition(position, history.earlier_keys())) {
        return Ending::Repetition;
    }
    return std::nullopt;
}

}  // namespace

std::string_view to_text(RuleSet rules) {
    return rules == RuleSet::Table ? "table" : "fide";
}

Result<RuleSet> parse_rule_set(std::string_view text) {
    for (const RuleSet rules : {RuleSet::Table, RuleSet::Fide}) {
        if (equal_ignoring_case(trim(text), to_text(rules))) return rules;
    }
    return fail("{} is neither table nor fide", quote(text));
}

int occurrences(const PositionHistory& history) {
    return 1 + static_cast<int>(std::ranges::count(history.earlier_keys(), history.position().key()));
}

std::optional<Outcome> adjudicate(const PositionHistory& history, RuleSet rules) {
    const auto ending = find_ending(history, rules);
    if (!ending) return std::nullopt;
    return Outcome{*ending,
                   ending == Ending::Checkmate ? as_winner(~history.position().side_to_move()) : Winner::Nobody};
}

std::vector<Claim> find_claims(const PositionHistory& history) {
    std::vector<Claim> claims;
    // A third occurrence takes eight reversible plies, of which the claimant may announce the last.
    if (history.position().halfmove_clock() < 7) return claims;
    add_claims(claims, history, Move::none());
    for (const Move move : legal_moves(history.position())) {
        PositionHistory next = history;
        next.play(move);
        add_claims(claims, next, move);
    }
    return claims;
}

}  // namespace buddhichal::rules
