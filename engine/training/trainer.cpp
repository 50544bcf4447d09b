#include "training/trainer.h"

#include <cmath>

#include "training/backpropagation.h"
#include "training/game_file.h"
#include "training/shuffled_samples.h"
#include "training/wdl_fit.h"

namespace buddhichal::training {
namespace {

constexpr std::uint64_t shortest_validation_interval = 50;
constexpr std::uint64_t validation_samples = 200'000;

/// A little over the number of samples in the files: a move takes four bytes, and most are trainable.
Result<std::uint64_t> estimate_samples(const std::vector<Path>& game_files) {
    std::uint64_t bytes = 0;
    for (const Path& path : game_files) {
        if (const auto file = open_for_reading(path); !file) return file.error();
        bytes += std::filesystem::file_size(path);
    }
    return bytes / 5;
}

struct HeldBack {
    std::vector<Sample> validation;
    eval::WdlModel wdl;
};

/// Holds back whole games for validation, since the positions of one game give each other away.
Result<HeldBack> deal_out(const std::vector<Path>& game_files, TargetBlend blend, std::uint64_t expected_samples,
                          ShuffledSamples& shuffled) {
    const std::uint64_t validation_interval =
        std::max(shortest_validation_interval, expected_samples / validation_samples);
    HeldBack held_back;
    WdlFit wdl_fit;
    std::uint64_t games = 0;
    for (const Path& path : game_files) {
        const auto read = read_games(path, [&](const GameRecord& game) {
            const bool validates = games++ % validation_interval == 0;
            for (const Sample& sample : samples_of(game, blend)) {
                validates ? held_back.validation.push_back(sample) : shuffled.add(sample);
            }
            if (&path == &game_files.back()) wdl_fit.add(game);
        });
        if (!read) return read.error();
    }
    if (const Status written = shuffled.finish(); !written) return written.error();
    if (shuffled.size() == 0 || held_back.validation.empty()) {
        return fail("{} games are too few to train on and to validate with", games);
    }
    held_back.wdl = wdl_fit.fit();
    return held_back;
}

}  // namespace

Result<eval::Network> train(const std::vector<Path>& game_files, const Path& scratch_folder,
                            const TrainingSettings& settings, const TrainingListener& listener) {
    if (settings.start && settings.start->shape.width > settings.shape.width) {
        return fail("the width must be at least {}, that of the network to go on from", settings.start->shape.width);
    }
    if (const Status valid = settings.shape.check(); !valid) return valid.error();
    const auto expected_samples = estimate_samples(game_files);
    if (!expected_samples) return expected_samples.error();

    const Random random(settings.seed);
    ShuffledSamples shuffled(scratch_folder, *expected_samples, settings.samples_in_memory, random.fork(0));
    const auto held_back = deal_out(game_files, settings.blend, *expected_samples, shuffled);
    if (!held_back) return held_back.error();

    const std::uint64_t planned_samples = shuffled.size() * static_cast<std::uint64_t>(settings.epochs);
    Optimiser optimiser(settings.start ? weights_from(*settings.start, settings.shape, random.fork(1))
                                       : random_weights(settings.shape, random.fork(1)),
                        settings.optimiser, planned_samples);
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
                           total_loss(optimiser.weights(), validation) / static_cast<double>(validation.size())});
    }

    eval::Network network = quantise(optimiser.weights());
    network.wdl = settings.start ? settings.start->wdl : held_back->wdl;
    return network;
}

}  // namespace buddhichal::training
