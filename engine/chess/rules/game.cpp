#include "chess/rules/game.h"

#include <algorithm>
#include <functional>

#include "chess/board/material.h"
#include "chess/rules/dead_position.h"
#include "chess/rules/descriptions.h"
#include "chess/rules/illegal_moves.h"

namespace buddhichal::rules {

Game::Game(const Position& start, RuleSet rules)
    : rules_(rules), start_(start), position_history_(start), outcome_(adjudicate(position_history_, rules)) {
    detect_dead_position();
}

Result<Game> Game::replay(const Position& start, RuleSet rules, std::span<const Move> moves) {
    Game game(start, rules);
    for (const Move move : moves) {
        if (const Status played = game.advance(move); !played) {
            return fail("{}'s move {} cannot be played. {}", name_of(game.side_to_move()),
                        game.position().move_number(), played.error().message);
        }
    }
    if (!moves.empty()) game.detect_dead_position();
    return game;
}

std::vector<Claim> Game::claims() const {
    return rules_ == RuleSet::Fide && !outcome_ ? find_claims(position_history_) : std::vector<Claim>();
}

int Game::material_lead(Color color) const {
    return buddhichal::material_lead(position().board(), color);
}

Status Game::play(Move move) {
    Status played = advance(move);
    if (played) detect_dead_position();
    return played;
}

Status Game::play_all(std::span<const Move> moves) {
    const Game before = *this;
    moves_.reserve(moves_.size() + moves.size());
    Status played = success;
    for (std::size_t ply = 0; ply < moves.size() && played; ++ply) played = advance(moves[ply]);
    // Every position after a dead position is dead too, so if the last one is not proved dead, no other needs a search.
    const auto legal = moves.first(moves_.size() - before.moves_.size());
    if (rules_ != RuleSet::Fide || legal.empty() || !is_proved_dead(position())) return played;

    // Search backwards for the first dead position, and play the game again to end it there.
    std::vector<Position> positions{before.position()};
    for (const Move move : legal.first(legal.size() - 1)) positions.push_back(positions.back().after(move));
    while (positions.size() > 1 && is_proved_dead(positions.back())) positions.pop_back();
    *this = before;
    for (std::size_t ply = 0; ply < moves.size(); ++ply) {
        const bool leads_to_live_position = ply + 1 < positions.size();
        if (Status again = leads_to_live_position ? advance(moves[ply]) : play(moves[ply]); !again) return again;
    }
    return success;
}

Status Game::check_in_progress() const {
    if (outcome_) return fail("The game is over. {}", describe_outcome(*this));
    return success;
}

Status Game::advance(Move move) {
    if (Status in_progress = check_in_progress(); !in_progress) return in_progress;
    if (!move) return fail("A player may not pass.");
    if (!is_legal(position(), move)) return Error{explain_illegal_move(*this, move.from(), move.to())};

    if (const PieceType victim = position().captured_type(move); victim != PieceType::None) {
        auto& captured = captured_by_[side_to_move()];
        captured.insert(std::ranges::upper_bound(captured, victim, std::greater()), victim);
    }
    moves_.push_back(move);
    position_history_.play(move);
    outcome_ = adjudicate(position_history_, rules_);
    return success;
}

void Game::detect_dead_position() {
    if (!outcome_ && rules_ == RuleSet::Fide && is_proved_dead(position())) outcome_ = Outcome{Ending::DeadPosition};
}

}  // namespace buddhichal::rules
