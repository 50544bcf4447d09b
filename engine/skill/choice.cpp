#include "skill/choice.h"

#include <algorithm>
#include <cmath>

#include "skill/feature_extractor.h"
#include "skill/lookahead.h"
#include "skill/material_eval.h"

namespace buddhichal::skill {
namespace {

constexpr std::size_t most_candidates = 10;
/// A move whose logit is this far below the first is about 150 times less likely.
constexpr float widest_logit_gap = 5;

/// In pawns. A disaster is no more tempting than a slip.
constexpr float greatest_hidden_flaw = 3;

/// Against a bare king, technique outweighs habit.
constexpr float hunting_care = 24;
constexpr float mopping_care = 3;
constexpr float dislike_of_repeating = 8;

/// Too few people below the first anchor have games to fit on, so there the temperature simply rises.
constexpr float points_per_doubled_temperature = 500;

bool is_hunting(const Position& position) {
    return hunts_bare_king(position.board(), position.side_to_move());
}

/// With little left to look at, everyone looks further and more carefully.
Anchor style_in(const Position& position, Anchor anchor) {
    const bool hunts = is_hunting(position);
    if (!hunts && !mops_up(position.board(), position.side_to_move())) return anchor;
    anchor.plies = hunts ? anchor.mating_plies : anchor.mating_plies - 1;
    anchor.care = hunts ? hunting_care : mopping_care;
    anchor.blindness = 0;
    return anchor;
}

bool repeats_while_ahead(const Timeline& timeline, Move move) {
    const Position& position = timeline.position();
    return material_eval(position) > 150 && std::ranges::count(timeline.earlier_keys(), position.after(move).key()) > 0;
}

/// The anchor's share in a rating: 1 at its own, and falling to 0 at its neighbours'.
float share_of(const Anchor& anchor, int rating) {
    constexpr float spacing = anchors[1].rating - anchors[0].rating;
    const int apart = std::abs(std::clamp(rating, anchors.front().rating, anchors.back().rating) - anchor.rating);
    return std::max(0.0F, 1 - static_cast<float>(apart) / spacing);
}

}  // namespace

Candidates notice(const PolicyNetwork& network, const Timeline& timeline, std::span<const Move> moves, int rating) {
    const FeatureExtractor extractor(timeline);
    Inputs inputs;
    extractor.describe_position({.rating = rating}, inputs);
    const auto position_sums = network.add_inputs(inputs);

    Candidates candidates;
    for (const Move move : moves) {
        inputs.clear();
        extractor.describe_move(move, inputs);
        candidates.push_back({move, network.forward(position_sums, inputs).logit});
    }
    std::ranges::stable_sort(candidates, std::greater(), &Candidate::logit);
    if (is_hunting(timeline.position())) return candidates;

    const float least_logit = candidates.front().logit - widest_logit_gap;
    while (candidates.size() > most_candidates || candidates.back().logit < least_logit) candidates.pop_back();
    return candidates;
}

std::vector<float> leanings_of(const Timeline& timeline, const Candidates& candidates, const Anchor& anchor) {
    std::vector<Move> moves(candidates.size());
    std::ranges::transform(candidates, moves.begin(), &Candidate::move);
    const Anchor style = style_in(timeline.position(), anchor);
    const std::vector<float> seen = regrets_of(timeline, moves, style.plies, style.positions);
    const std::vector<float> unseen =
        style.blindness == 0 ? seen : regrets_of(timeline, moves, style.plies + 2, style.positions);

    std::vector<float> leanings(moves.size());
    for (std::size_t i = 0; i < moves.size(); ++i) {
        const float hidden_flaw = std::clamp(unseen[i] - seen[i], 0.0F, greatest_hidden_flaw);
        leanings[i] = style.blindness * hidden_flaw - style.care * seen[i];
        if (repeats_while_ahead(timeline, moves[i])) leanings[i] -= dislike_of_repeating;
    }
    return leanings;
}

Move choose_move(const Model& model, const Timeline& timeline, std::span<const Move> moves, int rating,
                 Random& random) {
    const Candidates candidates = notice(model.network, timeline, moves, std::min(rating, anchors.back().rating));
    const auto points_below_anchors = static_cast<float>(std::max(anchors.front().rating - rating, 0));
    const float heat = std::exp2(points_below_anchors / points_per_doubled_temperature);

    std::vector<float> probabilities(candidates.size());
    for (std::size_t index = 0; index < anchors.size(); ++index) {
        const float share = share_of(anchors[index], rating);
        if (share == 0) continue;
        const std::vector<float> leanings = leanings_of(timeline, candidates, anchors[index]);
        const float temperature = model.temperatures[index] * heat;
        for (std::size_t i = 0; i < probabilities.size(); ++i) {
            probabilities[i] += share * (candidates[i].logit / temperature + leanings[i]);
        }
    }
    softmax(probabilities);
    return candidates[random.pick_by_weight(probabilities)].move;
}

}  // namespace buddhichal::skill
