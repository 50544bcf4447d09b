#include "web/sitting.h"

#include "table/move_entry.h"
#include "web/limits.h"
#include "web/secrets.h"

namespace buddhichal::web {
namespace {

Objection sit_down(Sitting& sitting, std::string_view token, const std::string& name) {
    if (sitting.is_seated(token)) return Refusal{codes::not_allowed, "You have a seat already."};
    if (!sitting.awaits_friend()) return Refusal{codes::no_seat, "Both seats are taken, but you may watch."};
    sitting.player_two_token = token;
    if (!name.empty()) sitting.table.rename(~sitting.table.player_one_color(), name);
    return {};
}

Objection play_move(table::Table& table, Color color, const Action& action) {
    if (action.ply != table.game().moves().size()) {
        return Refusal{codes::stale, "That move was meant for another turn, so it was not played."};
    }
    if (Objection objection = objection_to(table.check_turn(color), codes::not_allowed)) return objection;
    const auto move = table::read_whole_move(table.game(), action.move);
    return objection_to(move ? table.play(color, *move) : move.error(), codes::illegal_move);
}

/// Friends must both wish it.
Status ask_for_rematch(Sitting& sitting, Color color, const std::string& date) {
    auto next = sitting.table.rematch(date);
    if (!next) return next.error();
    if (next->settings().round > most_rounds) return fail("A table holds {} games. Set up a new one.", most_rounds);
    if (sitting.mode() == Mode::Friend && sitting.rematch_wish != ~color) {
        sitting.rematch_wish = color;
    } else {
        sitting.table = std::move(*next);
        sitting.rematch_wish.reset();
    }
    return success;
}

/// One who holds both seats acts for the side that the action is open to.
Color acting_color(const Sitting& sitting, std::string_view token, Verb verb) {
    const Color mover = sitting.table.game().side_to_move();
    const bool is_reply = verb == Verb::AcceptDraw || verb == Verb::DeclineDraw;
    const Color likely = is_reply ? ~sitting.table.conduct().draw_offer.value_or(~mover) : mover;
    return sitting.holds(token, likely) ? likely : ~likely;
}

}  // namespace

Sitting Sitting::from(const Order& order, Clock clock) {
    Sitting sitting{table::Table(order.settings, clock, new_seed()), new_token()};
    if (order.mode == Mode::PassAndPlay) sitting.player_two_token = sitting.player_one_token;
    return sitting;
}

Mode Sitting::mode() const {
    if (table.settings().player_two.computer) return Mode::Computer;
    return player_two_token == player_one_token ? Mode::PassAndPlay : Mode::Friend;
}

bool Sitting::holds(std::string_view token, Color color) const {
    return tokens_match(color == table.player_one_color() ? player_one_token : player_two_token, token);
}

bool Sitting::timer_runs(const Attendance& attendance) const {
    const game::Game& game = table.game();
    if (awaits_friend()) return false;
    return game.moves().size() < 2 ? attendance.is_present[game.side_to_move()] : attendance.has_player();
}

bool Sitting::has_done(std::string_view token, const Action& action) const {
    if (action.verb == Verb::Join) return mode() == Mode::Friend && tokens_match(player_two_token, token);
    if (action.verb == Verb::Rematch) return is_seated(token) && action.round + 1 == table.settings().round;

    const game::Game& game = table.game();
    if (action.verb != Verb::Move || action.round != table.settings().round || action.ply >= game.moves().size()) {
        return false;
    }
    const auto then = game::Game::replay(game.start(), game.rules(), std::span(game.moves()).first(action.ply));
    if (!then || !holds(token, then->side_to_move())) return false;
    const auto move = table::read_whole_move(*then, action.move);
    return move && *move == game.moves()[action.ply];
}

Objection Sitting::act(std::string_view token, const Action& action, const std::string& date) {
    if (action.verb == Verb::Join) return sit_down(*this, token, action.name);
    if (!is_seated(token)) return Refusal{codes::no_seat, "You are watching. Only the players may do that."};
    if (awaits_friend()) return Refusal{codes::not_allowed, "The game begins when your friend sits down."};
    if (action.round != table.settings().round) return Refusal{codes::stale, "That was meant for another game."};

    const Color color = acting_color(*this, token, action.verb);
    switch (action.verb) {
    case Verb::Move: return play_move(table, color, action);
    case Verb::OfferDraw: return objection_to(table.offer_draw(color), codes::not_allowed);
    case Verb::AcceptDraw: return objection_to(table.accept_draw(color), codes::not_allowed);
    case Verb::DeclineDraw: return objection_to(table.decline_draw(color), codes::not_allowed);
    case Verb::Resign: return objection_to(table.resign(color), codes::not_allowed);
    case Verb::Rematch: return objection_to(ask_for_rematch(*this, color, date), codes::not_allowed);
    default: return Refusal{codes::bad_message, "That is not something to do at a table."};
    }
}

}  // namespace buddhichal::web
