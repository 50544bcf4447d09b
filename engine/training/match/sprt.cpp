#include "training/match/sprt.h"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

namespace buddhichal::training {
namespace {

double score_at(double elo) {
    return 1 / (1 + std::pow(10, -elo / 400));
}

double elo_at(double score) {
    const double bounded = std::clamp(score, 0.001, 0.999);
    return 400 * std::log10(bounded / (1 - bounded));
}

/// Of a pair's score, from 0 to 1.
struct Moments {
    double count = 0;
    double mean = 0;
    double variance = 0;
};

/// `padding` adds so many imagined pairs of each kind.
Moments moments_of(const Pentanomial& tally, double padding) {
    double count = 0;
    double sum = 0;
    double squares = 0;
    for (std::size_t half_points = 0; half_points < tally.pairs.size(); ++half_points) {
        const double pairs = static_cast<double>(tally.pairs[half_points]) + padding;
        const double score = static_cast<double>(half_points) / 4;
        count += pairs;
        sum += pairs * score;
        squares += pairs * score * score;
    }
    const double mean = sum / count;
    return {count, mean, squares / count - mean * mean};
}

}  // namespace

void Pentanomial::add(int first, int second) {
    const auto one = static_cast<std::size_t>(first);
    const auto other = static_cast<std::size_t>(second);
    ++pairs[one + other];
    ++games[one];
    ++games[other];
}

std::optional<EloEstimate> estimate_elo(const Pentanomial& tally) {
    if (std::ranges::count_if(tally.pairs, [](std::uint64_t pairs) { return pairs > 0; }) < 2) return std::nullopt;
    const auto [count, mean, variance] = moments_of(tally, 0);
    const double margin = 1.96 * std::sqrt(variance / count);
    return EloEstimate{elo_at(mean), (elo_at(mean + margin) - elo_at(mean - margin)) / 2};
}

std::string to_text(const Pentanomial& tally) {
    return fmt::format("+{} ={} -{}", tally.games[2], tally.games[1], tally.games[0]);
}

std::string to_text(const std::optional<EloEstimate>& estimate) {
    return estimate ? fmt::format("{:+} +/- {:.0f}", std::lround(estimate->elo), estimate->error) : "unknown";
}

// The normal approximation. Without padding, a few pairs that ended alike would show no variance, and decide it.
double Sprt::log_likelihood_ratio(const Pentanomial& tally) const {
    if (tally.game_count() == 0) return 0;
    const Moments seen = moments_of(tally, 0);
    const double variance = std::max(seen.variance, moments_of(tally, 1).variance);
    const double low = score_at(elo0);
    const double high = score_at(elo1);
    return seen.count * (high - low) * (2 * seen.mean - low - high) / (2 * variance);
}

std::uint64_t Sprt::usual_games() const {
    constexpr double usual_variance = 0.06;
    const double gap = score_at(elo1) - score_at(elo0);
    return 2 * static_cast<std::uint64_t>(std::log((1 - beta) / alpha) * 2 * usual_variance / (gap * gap));
}

Sprt::Decision Sprt::decide(const Pentanomial& tally) const {
    const double ratio = log_likelihood_ratio(tally);
    if (ratio >= std::log((1 - beta) / alpha)) return Decision::Better;
    return ratio <= std::log(beta / (1 - alpha)) ? Decision::NotBetter : Decision::Undecided;
}

}  // namespace buddhichal::training
