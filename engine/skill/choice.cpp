#include "skill/choice.h"

#include <algorithm>
#include <cmath>

#include "skill/prediction.h"

namespace buddhichal::skill {
namespace {

/// In tenths of the winning chance. Beyond this, only the reckless find a move more tempting.
constexpr float greatest_flaw = 1.3F;

/// A leaning away from a move that outweighs any habit. Nothing needs to be known of a move beyond it.
constexpr float greatest_aversion = 20;
constexpr float greatest_regret = 600;
/// A move that nobody would think of may still be found by looking.
constexpr float share_of_any_move = 0.002F;

bool is_won_ending(const Position& position, const Calculation& calculation) {
    constexpr float winning_lead = 3;
    const Board& board = position.board();
    const int their_pieces = count(board.pieces(~board.side_to_move) & ~board.pieces(PieceType::Pawn)) - 1;
    return their_pieces <= 1 && calculation.best_score() >= winning_lead;
}

/// People often fail to mate a bare king, but an opponent that cannot finish is tiresome.
Effort technique_in(const Board& board, Effort usual) {
    const bool hunts = !has_several(board.pieces(~board.side_to_move)) && board.straight_sliders();
    return hunts ? Effort{usual.nodes + 1'500, 6 * usual.care} : usual;
}

float flaw_of(const Candidate& candidate, const Calculation& calculation) {
    return std::min(10 * (winning_chance(calculation.best_score()) - winning_chance(candidate.scores.back())),
                    greatest_flaw);
}

/// From 0 for the loss of two pawns to 1 for six.
float disaster_of(const Candidate& candidate) {
    return std::clamp((candidate.regrets.back() - 2) / 4, 0.0F, 1.0F);
}

void look_closer(std::span<Option> options, const Model& model, const Timeline& timeline, Effort effort) {
    std::vector<Move> moves(options.size());
    std::ranges::transform(options, moves.begin(), &Option::move);
    const float margin = std::min(100 * greatest_aversion / effort.care, greatest_regret);
    const std::vector<int> regrets =
        Lookahead(model.evaluation, timeline, effort.nodes).regrets(moves, static_cast<int>(margin));
    for (std::size_t index = 0; index < options.size(); ++index)
        options[index].leaning -= effort.care * static_cast<float>(regrets[index]) / 100;
}

}  // namespace

std::vector<Option> options_of(const Model& model, const Timeline& timeline, std::span<const Move> moves, int rating,
                               int most_nodes) {
    const auto [calculation, shares] = predict(model, timeline, moves, {rating});
    const bool needs_technique = is_won_ending(timeline.position(), calculation);
    const Rung rung = rung_at(model.styles, rating);
    const Effort effort = needs_technique ? technique_in(timeline.position().board(), rung.technique) : rung.effort;

    std::vector<Option> options;
    for (const auto& [move, share] : shares) {
        const std::size_t index = calculation.index_of(move);
        const bool is_candidate = index < calculation.candidates.size();
        if (!is_candidate && effort.care == 0) continue;
        Option& option = options.emplace_back(Option{move, std::max(share, share_of_any_move)});
        if (!is_candidate || needs_technique) continue;
        option.flaw = flaw_of(calculation.candidates[index], calculation);
        option.leaning = rung.recklessness * disaster_of(calculation.candidates[index]);
    }
    if (effort.care > 0) look_closer(options, model, timeline, {std::min(effort.nodes, most_nodes), effort.care});
    return options;
}

std::vector<float> odds_of(std::span<const Option> options, Style style) {
    std::vector<float> odds(options.size());
    std::ranges::transform(options, odds.begin(), [&](const Option& option) {
        return std::log(option.share) / style.temperature + style.blindness * option.flaw + option.leaning;
    });
    softmax(odds);
    return odds;
}

Move choose_move(const Model& model, const Timeline& timeline, std::span<const Move> moves, int rating, Random& random,
                 int most_nodes) {
    const std::vector<Option> options = options_of(model, timeline, moves, rating, most_nodes);
    return options[random.pick_by_weight(odds_of(options, rung_at(model.styles, rating).style))].move;
}

}  // namespace buddhichal::skill
