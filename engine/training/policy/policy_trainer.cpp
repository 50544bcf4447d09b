#include "training/policy/policy_trainer.h"

#include <algorithm>
#include <cmath>
#include <iterator>

#include "base/random.h"
#include "base/system/parallel.h"
#include "training/adam.h"
#include "training/policy/policy_gradient.h"

namespace buddhichal::training {
namespace {

using PolicySamples = std::vector<PolicySample>;

constexpr std::size_t choices_per_batch = 1024;
constexpr float largest_policy_weight = 16;

PolicySamples sample_games(std::span<const RatedGame> games, int threads) {
    std::vector<PolicySamples> by_game(games.size());
    for_each_in_parallel(games.size(), threads, [&](std::size_t index, std::size_t /*thread*/) {
        games[index].for_each_choice([&](const Timeline& timeline, skill::Person person, Move played) {
            by_game[index].emplace_back(timeline, person, played);
        });
    });
    PolicySamples samples;
    for (PolicySamples& part : by_game) std::ranges::move(part, std::back_inserter(samples));
    return samples;
}

skill::PolicyNetwork random_policy_network(Random& random) {
    skill::PolicyNetwork network;
    for (std::size_t i = 0; i < network.weights.size(); ++i) {
        const double range = i < skill::PolicyNetwork::narrow_row(0) ? 0.03 : 0.2;
        network.weights[i] = static_cast<float>((2 * random.fraction() - 1) * range);
    }
    return network;
}

class PolicyOptimiser {
public:
    PolicyOptimiser(skill::PolicyNetwork& network, const PolicySettings& settings)
        : network_(network), settings_(settings), gradients_(static_cast<std::size_t>(settings.threads), zeros()) {}

    /// `progress` is the point of the whole run, from 0 to 1. Returns the batch's total loss.
    double learn_from(std::span<const PolicySample> batch, double progress) {
        std::vector<PolicyScore> scores(gradients_.size());
        for (Values& gradient : gradients_) std::ranges::fill(gradient, 0.0F);
        for_each_in_parallel(batch.size(), settings_.threads, [&](std::size_t index, std::size_t thread) {
            scores[thread] += score_sample(network_, batch[index], gradients_[thread]);
        });
        for (std::size_t thread = 1; thread < gradients_.size(); ++thread) {
            std::ranges::transform(gradients_[0], gradients_[thread], gradients_[0].begin(), std::plus());
            scores[0] += scores[thread];
        }
        const AdamStep step{++steps_, settings_.learning_rate * schedule(progress), settings_.weight_decay,
                            batch.size(), largest_policy_weight};
        step.apply(network_.weights, gradients_[0], means_, squares_);
        return scores[0].loss;
    }

private:
    using Values = std::vector<float>;
    static Values zeros() { return Values(skill::PolicyNetwork::weight_count); }

    skill::PolicyNetwork& network_;
    PolicySettings settings_;
    std::vector<Values> gradients_;  ///< One for each thread.
    Values means_ = zeros();
    Values squares_ = zeros();
    std::uint64_t steps_ = 0;
};

}  // namespace

Result<skill::PolicyNetwork> train_policy(const SplitGames& games, const PolicySettings& settings,
                                          const PolicyListener& listener) {
    const PolicySamples validation = sample_games(games.kept_back, settings.threads);
    PolicySamples samples = sample_games(games.learnt, settings.threads);
    if (validation.empty() || samples.empty()) return fail("there are too few rated games to learn from");

    Random random(settings.seed);
    skill::PolicyNetwork network = random_policy_network(random);
    PolicyOptimiser optimiser(network, settings);
    const std::uint64_t planned = samples.size() * static_cast<std::uint64_t>(settings.epochs);
    std::uint64_t done = 0;
    for (int epoch = 1; epoch <= settings.epochs; ++epoch) {
        random.shuffle(samples);
        double loss = 0;
        for (std::size_t first = 0; first < samples.size(); first += choices_per_batch) {
            const auto batch = std::span(samples).subspan(first, std::min(choices_per_batch, samples.size() - first));
            done += batch.size();
            loss += optimiser.learn_from(batch, static_cast<double>(done) / static_cast<double>(planned));
            listener.on_progress(done, planned);
        }
        PolicyScore unseen;
        for (const PolicySample& sample : validation) unseen += score_sample(network, sample);
        const auto unseen_count = static_cast<double>(validation.size());
        listener.on_epoch({epoch, loss / static_cast<double>(samples.size()), unseen.loss / unseen_count,
                           unseen.hits / unseen_count});
    }
    return network;
}

}  // namespace buddhichal::training
