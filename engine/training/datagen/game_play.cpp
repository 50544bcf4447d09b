#include "training/datagen/game_play.h"

#include <optional>

#include "opening/random_start.h"
#include "training/datagen/inner_nodes.h"

namespace buddhichal::training {
namespace {

constexpr std::uint64_t overrun_factor = 8;
constexpr int played_out_ratio = 6;

/// Ends a game once both sides have agreed on its result for a while.
class Adjudicator {
public:
    explicit Adjudicator(Adjudication scores) : scores_(scores) {}

    std::optional<GameResult> hear(const Position& position, search::Score score) {
        constexpr int winning_plies = 4;
        constexpr int drawn_plies = 12;
        constexpr int idle_plies = 10;

        const Color leader = score > 0 ? position.side_to_move() : ~position.side_to_move();
        winning_streak_ = std::abs(score) < scores_.winning_score ? 0 : (leader == leader_ ? winning_streak_ : 0) + 1;
        drawn_streak_ = std::abs(score) > scores_.drawn_score ? 0 : drawn_streak_ + 1;
        leader_ = leader;

        if (winning_streak_ >= winning_plies) return win_for(leader);
        if (drawn_streak_ >= drawn_plies && position.halfmove_clock() >= idle_plies) return GameResult::Draw;
        return std::nullopt;
    }

private:
    Adjudication scores_;
    Color leader_ = Color::White;
    int winning_streak_ = 0;
    int drawn_streak_ = 0;
};

void charge(search::GameClock& clock, Instant move_start) {
    const auto used = std::chrono::round<Milliseconds>(steady_now() - move_start);
    clock.remaining = std::max(clock.remaining - used, Milliseconds(0)) + clock.increment;
}

}  // namespace

search::Limits soft_node_limits(std::uint64_t nodes) {
    return {.nodes = overrun_factor * nodes, .soft_nodes = nodes};
}

GamePlan plan_game(search::Searcher& searcher, const search::Limits& limits, bool keeps_inner_nodes, Random random) {
    searcher.clear();
    const Position start = opening::balanced_start(opening::pick_start_kind(random), random, searcher);
    return {start, limits, random.below(played_out_ratio) != 0, keeps_inner_nodes};
}

PlayedGame play_game(const GamePlan& plan, search::Searcher& white, search::Searcher& black) {
    white.clear();
    if (&black != &white) black.clear();
    const search::Signals signals;
    return play_game(plan, [&](const search::Request& request, const GameRecord& /*game*/) {
        return (request.timeline.position().side_to_move() == Color::White ? white : black).search(request, signals);
    });
}

PlayedGame play_game(const GamePlan& plan, const Mover& move) {
    PlayedGame game{.record = {.start = plan.start, .moves = {}}};
    ByColor<search::Limits> limits{plan.limits, plan.limits};
    search::Request request{Timeline(plan.start)};
    Adjudicator adjudicator(plan.adjudication);
    InnerNodeCollector collector;
    const search::NodeObserver observer = [&](const Position& position, const search::NodeOutcome& outcome) {
        collector.hear(game.record.moves.size(), position, outcome);
    };
    if (plan.keeps_inner_nodes) request.observer = &observer;

    while (!request.timeline.is_drawn() && game.record.moves.size() < GameRecord::longest) {
        const Position& position = request.timeline.position();
        const Color mover = position.side_to_move();
        request.limits = limits[mover];
        const Instant move_start = steady_now();
        const search::Answer answer = move(request, game.record);
        if (auto& clock = limits[mover].clock) charge(*clock, move_start);

        game.nodes += answer.nodes;
        if (!answer.best) {
            if (position.in_check()) game.record.result = win_for(~mover);
            break;
        }
        game.record.moves.push_back({answer.best, static_cast<std::int16_t>(answer.score)});
        if (const auto verdict = adjudicator.hear(position, answer.score); verdict && plan.is_adjudicated) {
            game.record.result = *verdict;
            break;
        }
        request.timeline.play(answer.best);
    }
    game.record.inner_nodes = std::move(collector).nodes_beside(game.record);
    return game;
}

}  // namespace buddhichal::training
