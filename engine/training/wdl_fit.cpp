#include "training/wdl_fit.h"

#include <algorithm>
#include <cmath>

namespace buddhichal::training {
namespace {

constexpr int score_step = 10;
constexpr int material_steps = 12;

/// Games are adjudicated not far above this, so higher scores would only predict themselves.
constexpr int highest_score = 800;
/// Below this, a few endless drawn endings would bend the curve for all other positions.
constexpr double least_material = 0.15;

}  // namespace

void WdlFit::add(const GameRecord& game) {
    game.replay([&](const Position& position, std::size_t ply) {
        const int score = game.moves[ply].score;
        if (std::abs(score) > highest_score || eval::material_share(position.board()) < least_material) return;
        const int half_points =
            position.side_to_move() == Color::White ? index_of(game.result) : 2 - index_of(game.result);
        const auto rounded_score = static_cast<int>(std::lround(static_cast<double>(score) / score_step));
        const auto material = static_cast<int>(std::lround(eval::material_share(position.board()) * material_steps));
        ++counts_[{rounded_score, material}][static_cast<std::size_t>(half_points)];
    });
}

double WdlFit::log_likelihood(const eval::WdlModel& model) const {
    double total = 0;
    for (const auto& [cell, counts] : counts_) {
        const int score = cell.first * score_step;
        const double material = static_cast<double>(cell.second) / material_steps;
        const double win = model.win_chance(score, material);
        const double loss = model.win_chance(-score, material);
        const std::array chances{loss, 1 - win - loss, win};
        for (std::size_t result = 0; result < chances.size(); ++result) {
            total += static_cast<double>(counts[result]) * std::log(std::max(chances[result], 1e-12));
        }
    }
    return total;
}

// A compass search: step along each parameter while that helps, then halve the step.
eval::WdlModel WdlFit::fit() const {
    using Model = eval::WdlModel;
    Model best;
    double best_likelihood = log_likelihood(best);
    for (int step = 64; step >= 1;) {
        const Model before = best;
        for (const auto parameter :
             {&Model::bare_midpoint, &Model::full_midpoint, &Model::bare_spread, &Model::full_spread}) {
            for (const int change : {step, -step}) {
                Model trial = best;
                trial.*parameter += static_cast<float>(change);
                if (!trial.is_valid()) continue;
                if (const double likelihood = log_likelihood(trial); likelihood > best_likelihood) {
                    best = trial;
                    best_likelihood = likelihood;
                }
            }
        }
        if (best == before) step /= 2;
    }
    return best;
}

}  // namespace buddhichal::training
