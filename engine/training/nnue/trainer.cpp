#include "training/nnue/trainer.h"

#include <algorithm>
#include <cmath>
#include <iterator>

#include "training/datagen/game_file.h"
#include "training/nnue/backpropagation.h"
#include "training/nnue/shuffled_samples.h"
#include "training/nnue/wdl_fit.h"

namespace buddhichal::training {
namespace {

constexpr std::uint64_t shortest_validation_interval = 50;
constexpr std::uint64_t validation_samples = 200'000;
constexpr std::uint64_t games_between_reports = 1024;

struct HeldBack {
    std::vector<Sample> validation;
    nnue::WdlModel wdl;
};

void add_samples(const GameRecord& game, const TrainingSettings& settings, ShuffledSamples& shuffled) {
    for (const Sample& sample : samples_of(game, settings.blend)) shuffled.add(sample);
    if (!settings.uses_inner_nodes) return;
    for (const Sample& sample : inner_samples_of(game)) shuffled.add(sample);
}

/// Holds back whole games for validation, since the positions of one game give each other away.
Result<HeldBack> deal_out(const std::vector<Path>& game_files, const TrainingSettings& settings,
                          std::uint64_t expected_samples, ShuffledSamples& shuffled, const TrainingListener& listener) {
    const std::uint64_t validation_interval =
        std::max(shortest_validation_interval, expected_samples / validation_samples);
    HeldBack held_back;
    WdlFit wdl_fit;
    std::uint64_t games = 0;
    for (const Path& path : game_files) {
        const auto read = read_games(path, [&](const GameRecord& game) {
            if (games++ % validation_interval == 0) {
                std::ranges::copy(samples_of(game, settings.blend), std::back_inserter(held_back.validation));
            } else {
                add_samples(game, settings, shuffled);
            }
            if (!settings.start && &path == &game_files.back()) wdl_fit.add(game);
            if (listener.on_reading && games % games_between_reports == 0) listener.on_reading();
        });
        if (!read) return read.error();
    }
    if (const Status written = shuffled.finish(); !written) return written.error();
    if (shuffled.size() == 0 || held_back.validation.empty()) {
        return fail("{} games are too few to train on and to validate with", games);
    }
    held_back.wdl = settings.start ? settings.start->wdl : wdl_fit.fit();
    return held_back;
}

}  // namespace

Result<std::uint64_t> estimate_samples(const std::vector<Path>& game_files) {
    std::uint64_t samples = 0;
    for (const Path& path : game_files) {
        const auto more = estimate_samples_in(path);
        if (!more) return more.error();
        samples += *more;
    }
    return samples;
}

Status TrainingSettings::check() const {
    if (start && start->shape.width > shape.width) {
        return fail("the width must be at least {}, that of the network to go on from", start->shape.width);
    }
    if (shrinkage > 0 && !start) return fail("shrinkage needs a network to go on from");
    return shape.check();
}

Result<nnue::Network> train(const std::vector<Path>& game_files, const Path& scratch_folder,
                            const TrainingSettings& settings, const TrainingListener& listener) {
    if (const Status valid = settings.check(); !valid) return valid.error();
    const auto expected_samples = estimate_samples(game_files);
    if (!expected_samples) return expected_samples.error();

    const Random random(settings.seed);
    ShuffledSamples shuffled(scratch_folder, *expected_samples, settings.samples_in_memory, random.fork(0));
    const auto held_back = deal_out(game_files, settings, *expected_samples, shuffled, listener);
    if (!held_back) return held_back.error();

    const std::uint64_t planned_samples = shuffled.size() * static_cast<std::uint64_t>(settings.epochs);
    const auto first_weights = [&] {
        return settings.start ? weights_from(*settings.start, settings.shape, random.fork(1))
                              : random_weights(settings.shape, random.fork(1));
    };
    Optimiser optimiser(first_weights(), settings.optimiser, planned_samples);
    const auto fitted = [&] { return shrunk_towards(first_weights(), optimiser.weights(), settings.shrinkage); };
    listener.on_progress(0, planned_samples);

    std::vector<Sample> samples;
    for (int epoch = 1; epoch <= settings.epochs; ++epoch) {
        double loss = 0;
        for (const std::size_t shard : shuffled.shard_order()) {
            if (const Status read = shuffled.read_shard(shard, samples); !read) return read.error();
            loss += optimiser.learn_from(samples);
            listener.on_progress(optimiser.samples_seen(), planned_samples);
        }
        if (!std::isfinite(loss)) return fail("training diverged in epoch {}: lower the learning rate", epoch);
        const auto& validation = held_back->validation;
        listener.on_epoch({epoch, loss / static_cast<double>(shuffled.size()),
                           total_loss(fitted(), validation) / static_cast<double>(validation.size())});
    }

    nnue::Network network = quantise(fitted());
    network.wdl = held_back->wdl;
    return network;
}

}  // namespace buddhichal::training
