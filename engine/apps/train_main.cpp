#include "apps/command_line.h"
#include "apps/console.h"
#include "apps/exchange_commands.h"
#include "apps/skill_command.h"
#include "apps/train_commands.h"
#include "base/parallel.h"

namespace buddhichal::apps {
namespace {

constexpr std::int64_t huge_count = 1'000'000'000'000;

void add_threads(CLI::App& command, int& threads) {
    threads = core_count();
    command.add_option("--threads", threads, "Threads to use")->transform(between(1, 1024));
}

void add_network(CLI::App& command, std::string& path) {
    command.add_option("--net", path, "The network to search with, instead of the built-in one");
}

void describe(CLI::App& app, SeedCommand& seed) {
    app.add_option("NET", seed.output, "Where to write it")->required();
}

void describe(CLI::App& app, PlayCommand& play) {
    app.add_option("GAMES", play.games_file, "The games file to create, or to go on with")->required();
    app.add_option("--positions", play.settings.positions, "Stop once the file holds this many trainable positions")
        ->transform(between(1, huge_count));
    app.add_option("--nodes", play.settings.nodes_per_move, "Start no new iteration after this many nodes of a move")
        ->transform(between(1, huge_count));
    app.add_option("--seed", play.settings.seed, "Give each machine of a shared run its own");
    add_network(app, play.network);
    add_threads(app, play.settings.threads);
}

void describe(CLI::App& app, FitCommand& fit) {
    training::TrainingSettings& settings = fit.settings;
    const CLI::Validator fraction = real_up_to(1);
    app.add_option("GAMES", fit.games_files, "Games files, the newest last")->required();
    app.add_option("-o,--output", fit.output, "Where to write the network")->required();
    app.add_option("--from", fit.start_network, "Go on from this network, and by default keep its shape");
    app.add_option("--width", fit.width, "Hidden neurons for each side, a multiple of 32")
        ->default_str(std::to_string(settings.shape.width));
    app.add_option("--buckets", fit.buckets, "Sets of output weights, chosen by the number of pieces")
        ->default_str(std::to_string(settings.shape.buckets));
    app.add_option("--epochs", settings.epochs, "Passes over the data")->transform(between(1, 10'000));
    app.add_option("--result-weight", settings.blend.result_weight, "The result's share of the target")
        ->check(fraction);
    app.add_option("--foresight", settings.blend.foresight, "How much each later score counts, against the one before")
        ->check(fraction);
    app.add_option("--learning-rate", settings.optimiser.learning_rate, "The peak of the schedule")->check(fraction);
    app.add_option("--weight-decay", settings.optimiser.weight_decay, "AdamW's decay")->check(fraction);
    app.add_option("--smoothing", settings.optimiser.smoothing,
                   "Decay of pieces' weights towards their neighbouring squares', and of motifs' towards zero")
        ->check(real_up_to(100));
    app.add_option("--batch", settings.optimiser.batch_size, "Positions for each step")->transform(between(1, 1 << 20));
    app.add_option("--seed", settings.seed, "Decides the first weights and the shuffling");
    app.add_option("--loss-log", fit.loss_log, "Write each epoch's losses here, separated by tabs");
    add_threads(app, settings.optimiser.threads);
}

void describe(CLI::App& app, ChancesCommand& chances) {
    app.add_option("GAMES", chances.games_files, "Games that the network has played, at many nodes a move")->required();
    app.add_option("--net", chances.network, "The network, instead of the built-in one");
    app.add_option("-o,--output", chances.output, "Where to write it with its new chances")->required();
}

void describe(CLI::App& app, OpeningsCommand& openings) {
    app.add_option("COUNT", openings.count, "How many")->required()->transform(between(1, 100'000'000));
    app.add_option("--seed", openings.seed, "The same seed and network give the same openings");
    add_network(app, openings.network);
}

void describe(CLI::App& app, CountCommand& count) {
    app.add_option("GAMES", count.games_files, "Games files")->required();
}

void describe(CLI::App& app, ImportCommand& command) {
    app.add_option("PGN", command.pgn_files, "PGN files, or - for standard input")->required();
    app.add_option("-o,--output", command.output, "The games file to create")->required();
    auto* network = app.add_option("--net", command.network, "The network that played, instead of the built-in one");
    app.add_flag("--unscaled", command.is_unscaled, "The scores are from a release that did not scale them")
        ->excludes(network);
}

void describe(CLI::App& app, ExportCommand& command) {
    app.add_option("GAMES", command.games_files, "Games files")->required();
}

void describe(CLI::App& app, SkillCommand& skill) {
    app.add_option("GAMES", skill.games_file, "A PGN file of rated games, or - for standard input")->required();
    app.add_option("-o,--output", skill.output, "Where to write the skill model")->required();
    app.add_option("--moves", skill.most_moves, "Read no further than this many; a million take 2.5 GB")
        ->transform(between(1, huge_count));
    app.add_option("--epochs", skill.training.epochs, "Passes over the moves")->transform(between(1, 10'000));
    app.add_option("--learning-rate", skill.training.learning_rate, "The peak of the schedule")->check(real_up_to(1));
    app.add_option("--weight-decay", skill.training.weight_decay, "AdamW's decay")->check(real_up_to(1));
    app.add_option("--seed", skill.training.seed, "Decides the first weights and the shuffling");
    app.add_option("--judged", skill.calibration.choices, "Moves to judge for each rating's temperature")
        ->transform(between(1, 10'000'000));
    auto* from =
        app.add_option("--from", skill.start_model, "Keep this model's network, and fit only its temperatures");
    std::vector<int> ratings(skill::anchors.size());
    std::ranges::transform(skill::anchors, ratings.begin(), &skill::Anchor::rating);
    app.add_option("--rating", skill.only_rating, "Fit only this one's")
        ->check(CLI::IsMember(ratings))
        ->needs(from)
        ->default_str("");
    add_threads(app, skill.training.threads);
}

Result<int> run(const std::vector<std::string>& arguments) {
    CommandLine line("buddhichal-train",
                     "Trains Buddhichal's evaluation network on its own games, and its skill model on people's.");
    SeedCommand seed;
    PlayCommand play;
    FitCommand fit;
    ChancesCommand chances;
    OpeningsCommand openings;
    CountCommand count;
    ImportCommand from_pgn;
    ExportCommand to_text;
    SkillCommand skill;
    describe(line.add("seed", "Write the starting network, which knows material and piece-square values", seed), seed);
    describe(line.add("play", "Play games against itself; run it again to resume", play), play);
    describe(line.add("fit", "Train a new network on games", fit), fit);
    describe(line.add("chances", "Refit the win, draw and loss chances, which also scale the scores", chances),
             chances);
    describe(line.add("openings", "Print random, roughly level openings as FEN, for matches", openings), openings);
    describe(line.add("count", "Check games files, and count what they hold", count), count);
    describe(line.add("import", "Make a games file from the scored PGN of a match runner", from_pgn), from_pgn);
    describe(line.add("export", "Print trainable positions as 'FEN | score | result'", to_text), to_text);
    describe(line.add("skill", "Fit the model of how people choose moves, which the levels play by", skill), skill);
    return line.run(arguments);
}

}  // namespace
}  // namespace buddhichal::apps

int main(int argc, char** argv) {
    return buddhichal::apps::exit_status_of("buddhichal-train", argc, argv, buddhichal::apps::run);
}
