#include "apps/train/fit_options.h"

#include "apps/train/shared_options.h"
#include "nnue/network_file.h"

namespace buddhichal::apps {

void FitOptions::describe(CLI::App& app) {
    const CLI::Validator fraction = real_up_to(1);
    app.add_option("--from", start_network, "Go on from this network, and by default keep its shape");
    app.add_option("--shrinkage", settings.shrinkage, "Take back this share of each weight's change from that network")
        ->check(fraction);
    app.add_option("--width", width, "Hidden neurons for each side, a multiple of 32")
        ->default_str(std::to_string(settings.shape.width));
    app.add_option("--buckets", buckets, "Sets of output weights, chosen by the number of pieces")
        ->default_str(std::to_string(settings.shape.buckets));
    app.add_option("--epochs", settings.epochs, "Passes over the data")->transform(between(1, 10'000));
    app.add_option("--result-weight", settings.blend.result_weight, "The result's share of the target")
        ->check(fraction);
    app.add_option("--foresight", settings.blend.foresight, "How much each later score counts, against the one before")
        ->check(fraction);
    app.add_flag("--skip-idle", settings.blend.skips_idle,
                 "Leave out positions after ten moves without a capture or pawn move");
    app.add_flag("--inner-nodes", settings.uses_inner_nodes, "Learn from these too, where the games have them");
    app.add_option("--learning-rate", settings.optimiser.learning_rate, "The peak of the schedule")->check(fraction);
    app.add_option("--motif-rate", settings.optimiser.motif_rate, "A multiple of the rate for each motif's own step")
        ->check(real_up_to(10));
    app.add_option("--factor-rate", settings.optimiser.factor_rate,
                   "A multiple of the rate for what related motifs learn together")
        ->check(real_up_to(10));
    app.add_option("--second-layer-rate", settings.optimiser.second_layer_rate,
                   "A multiple of the rate for the second layer")
        ->check(real_up_to(100));
    app.add_option("--averaging", settings.optimiser.averaging,
                   "Keep the rate at its peak, and average the weights over this last share of the run")
        ->check(fraction);
    app.add_option("--weight-decay", settings.optimiser.weight_decay, "AdamW's decay")->check(fraction);
    app.add_option("--smoothing", settings.optimiser.smoothing,
                   "Decay of pieces' weights towards their neighbouring squares', and of motifs' towards zero")
        ->check(real_up_to(100));
    app.add_option("--batch", settings.optimiser.batch_size, "Positions for each step")->transform(between(1, 1 << 20));
    app.add_option("--seed", settings.seed, "Decides the first weights and the shuffling");
    add_threads(app, settings.optimiser.threads);
}

Result<training::TrainingSettings> FitOptions::resolve(const Path& folder) const {
    training::TrainingSettings chosen = settings;
    if (!start_network.empty()) {
        auto start = nnue::load_network(folder / Path(start_network));
        if (!start) return start.error();
        chosen.shape = start->shape;
        chosen.start = std::make_shared<const nnue::Network>(std::move(*start));
    }
    chosen.shape = {width.value_or(chosen.shape.width), buckets.value_or(chosen.shape.buckets)};
    if (const Status valid = chosen.check(); !valid) return valid.error();
    return chosen;
}

}  // namespace buddhichal::apps
