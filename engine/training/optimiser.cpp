#include "training/optimiser.h"

#include <algorithm>
#include <barrier>
#include <cmath>
#include <numbers>
#include <numeric>

#include "base/parallel.h"
#include "eval/quantisation.h"
#include "training/backpropagation.h"

namespace buddhichal::training {
namespace {

constexpr float gradient_memory = 0.9F;
constexpr float square_memory = 0.999F;
constexpr float epsilon = 1e-8F;

/// Far too small to move a weight. It keeps an idle weight's averages from fading into denormal
/// numbers, which are slow.
constexpr float least_gradient = 1e-15F;

template <typename T>
std::span<T> part_of(std::span<T> whole, std::size_t part, std::size_t part_count) {
    const std::size_t begin = whole.size() * part / part_count;
    return whole.subspan(begin, whole.size() * (part + 1) / part_count - begin);
}

}  // namespace

double schedule(double progress) {
    constexpr double warm_up = 0.01;
    constexpr double floor = 0.005;
    const double cosine = (1 + std::cos(std::numbers::pi * progress)) / 2;
    return std::lerp(floor, 1, std::min(progress / warm_up, cosine));
}

Optimiser::Optimiser(Weights start, const OptimiserSettings& settings, std::uint64_t planned_samples)
    : settings_(settings),
      planned_samples_(planned_samples),
      weights_(std::move(start)),
      mean_gradient_(weights_.shape),
      mean_square_(weights_.shape),
      gradients_(static_cast<std::size_t>(settings.threads), Weights(weights_.shape)) {}

double Optimiser::learn_from(std::span<const Sample> samples) {
    if (samples.empty()) return 0;
    // Equal batches, since a small one left over would take a noisy step.
    const std::size_t batch_count = std::max<std::size_t>(samples.size() / settings_.batch_size, 1);
    std::size_t batches_done = 0;
    std::barrier gradients_ready(settings_.threads, [&]() noexcept {
        samples_seen_ += part_of(samples, batches_done++, batch_count).size();
        ++steps_;
    });
    std::barrier weights_ready(settings_.threads);

    std::vector<double> losses(gradients_.size());
    run_in_parallel(settings_.threads, [&](int index) {
        const auto thread = static_cast<std::size_t>(index);
        for (std::size_t number = 0; number < batch_count; ++number) {
            const auto batch = part_of(samples, number, batch_count);
            std::ranges::fill(gradients_[thread].values, 0.0F);
            losses[thread] += add_gradient(weights_, part_of(batch, thread, gradients_.size()), gradients_[thread]);
            gradients_ready.arrive_and_wait();
            update_slice(thread, batch.size());
            weights_ready.arrive_and_wait();
        }
    });
    return std::accumulate(losses.begin(), losses.end(), 0.0);
}

void Optimiser::update_slice(std::size_t thread, std::size_t batch_size) {
    const auto slice_of = [&](Weights& whole) { return part_of(std::span(whole.values), thread, gradients_.size()); };
    const auto gradient = slice_of(gradients_[thread]);
    for (std::size_t other = 0; other < gradients_.size(); ++other) {
        if (other != thread)
            std::ranges::transform(gradient, slice_of(gradients_[other]), gradient.begin(), std::plus());
    }

    const auto steps = static_cast<float>(steps_);
    const double progress = static_cast<double>(samples_seen_) / static_cast<double>(planned_samples_);
    const double rate = settings_.learning_rate * schedule(progress);
    const float unbiasing = std::sqrt(1 - std::pow(square_memory, steps)) / (1 - std::pow(gradient_memory, steps));
    const float step_size = static_cast<float>(rate) * unbiasing;
    const auto kept = static_cast<float>(1 - rate * settings_.weight_decay);
    const float per_sample = 1 / static_cast<float>(batch_size);

    const auto weights = slice_of(weights_);
    const auto means = slice_of(mean_gradient_);
    const auto squares = slice_of(mean_square_);
    for (std::size_t i = 0; i < weights.size(); ++i) {
        const float slope = gradient[i] * per_sample + least_gradient;
        means[i] += (slope - means[i]) * (1 - gradient_memory);
        squares[i] += (slope * slope - squares[i]) * (1 - square_memory);
        const float moved = weights[i] * kept - step_size * means[i] / (std::sqrt(squares[i]) + epsilon);
        weights[i] = std::min(std::max(moved, -eval::largest_weight), eval::largest_weight);
    }
}

}  // namespace buddhichal::training
