#include "training/policy/calibration.h"

#include <algorithm>
#include <cmath>

#include "base/system/parallel.h"
#include "search/searcher.h"
#include "skill/choice.h"

namespace buddhichal::training {
namespace {

constexpr int widest_rating_gap = 100;
/// Earlier moves come from memory, for people and for the levels.
constexpr int first_own_move = 5;
constexpr float guessed_temperature = 0.5F;

struct Choice {
    Timeline timeline;
    Move played;
};

struct SearchedChoice {
    skill::Candidates candidates;
    std::vector<float> leanings;
    std::vector<double> advantages;  ///< Each candidate's winning chance, less that of the person's move.
    std::size_t played = 0;          ///< Past the end, if the person's move is no candidate.
};

std::vector<Choice> choices_near(int rating, std::span<const RatedGame> games, std::size_t most) {
    std::vector<Choice> choices;
    Random random(1);
    std::size_t seen = 0;
    for (const RatedGame& game : games) {
        game.for_each_choice([&](const Timeline& timeline, skill::Person person, Move played) {
            if (person.is_hurried || std::abs(person.rating - rating) > widest_rating_gap) return;
            if (timeline.position().move_number() < first_own_move) return;
            // Reservoir sampling.
            const std::size_t slot = random.below(++seen);
            if (choices.size() < most) {
                choices.push_back({timeline, played});
            } else if (slot < most) {
                choices[slot] = {timeline, played};
            }
        });
    }
    return choices;
}

/// By the curve that Lichess fitted to its games.
double winning_chance(search::Searcher& searcher, const Timeline& timeline, Move move, std::uint64_t nodes) {
    const search::Request request{
        .timeline = timeline, .limits = {.nodes = 4 * nodes, .soft_nodes = nodes}, .only_moves = {move}};
    return 1 / (1 + std::exp(-0.00368208 * searcher.search(request, search::Signals()).score));
}

SearchedChoice search_choice(const skill::PolicyNetwork& network, const skill::Anchor& anchor, const Choice& choice,
                             search::Searcher& searcher, std::uint64_t nodes) {
    const MoveList moves = legal_moves(choice.timeline.position());
    const skill::Candidates candidates = skill::notice(network, choice.timeline, moves, anchor.rating);
    SearchedChoice searched{candidates, skill::leanings_of(choice.timeline, candidates, anchor), {}, candidates.size()};
    const double persons = winning_chance(searcher, choice.timeline, choice.played, nodes);
    for (const skill::Candidate& candidate : candidates) {
        const bool is_played = candidate.move == choice.played;
        if (is_played) searched.played = searched.advantages.size();
        searched.advantages.push_back(
            is_played ? 0 : winning_chance(searcher, choice.timeline, candidate.move, nodes) - persons);
    }
    return searched;
}

struct Expectation {
    double advantage = 0;
    double same_moves = 0;
};

Expectation expect_at(float temperature, std::span<const SearchedChoice> choices) {
    Expectation total;
    for (const SearchedChoice& choice : choices) {
        std::vector<float> probabilities = choice.leanings;
        for (std::size_t i = 0; i < probabilities.size(); ++i)
            probabilities[i] += choice.candidates[i].logit / temperature;
        skill::softmax(probabilities);
        for (std::size_t i = 0; i < probabilities.size(); ++i)
            total.advantage += probabilities[i] * choice.advantages[i];
        if (choice.played < probabilities.size()) total.same_moves += probabilities[choice.played];
    }
    return total;
}

}  // namespace

Calibration calibrate(const skill::PolicyNetwork& network, const skill::Anchor& anchor,
                      std::span<const RatedGame> games, const std::shared_ptr<const nnue::Network>& evaluation_network,
                      const CalibrationSettings& settings) {
    const std::vector<Choice> choices = choices_near(anchor.rating, games, settings.choices);
    if (choices.empty()) return {.temperature = guessed_temperature};

    std::vector<std::unique_ptr<search::Searcher>> searchers(static_cast<std::size_t>(settings.threads));
    for (auto& searcher : searchers) searcher = std::make_unique<search::Searcher>(evaluation_network, 1);
    // A judge that sees little further than the anchor would share its errors, and so flatter it.
    const std::uint64_t nodes = settings.nodes << 2 * std::max(anchor.plies - 3, 0);
    std::vector<SearchedChoice> searched(choices.size());
    for_each_in_parallel(choices.size(), settings.threads, [&](std::size_t index, std::size_t thread) {
        searched[index] = search_choice(network, anchor, choices[index], *searchers[thread], nodes);
    });

    float too_cold = skill::lowest_temperature;
    float too_hot = skill::highest_temperature;
    for (int halving = 0; halving < 12; ++halving) {
        const float middle = (too_cold + too_hot) / 2;
        (expect_at(middle, searched).advantage > 0 ? too_cold : too_hot) = middle;
    }
    return {too_cold, searched.size(), expect_at(too_cold, searched).same_moves / static_cast<double>(searched.size())};
}

}  // namespace buddhichal::training
