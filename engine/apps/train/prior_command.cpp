#include "apps/train/prior_command.h"

#include "apps/console.h"
#include "training/datagen/game_file.h"
#include "training/prior/prior_fit.h"

namespace buddhichal::apps {

Status PriorCommand::run() const {
    if (Status safe = check_replaceable(output, training::prior_source_heading, "move prior"); !safe) return safe;

    training::PriorFit fit;
    std::uint64_t choices = 0;
    for (const std::string& path : games_files) {
        training::PriorRecord record;
        const auto read =
            training::read_games(path, [&](const training::GameRecord& game) { fit.learn(game, record); });
        if (!read) return read.error();
        if (record.choices == 0) continue;
        choices += record.choices;
        const auto mean = [&](double sum) { return sum / static_cast<double>(record.choices); };
        print_line(fmt::format("{}: foresaw {:.1f}% of {} quiet moves, with a mean surprise of {:.2f} bits", path,
                               100 * mean(static_cast<double>(record.hits)), record.choices, mean(record.surprise)));
    }
    if (choices == 0) return fail("the games have no quiet move to learn from");

    if (Status saved = write_file_atomically(output, training::to_source(fit.weights())); !saved) return saved;
    print_line(fmt::format("wrote {}", output));
    return success;
}

}  // namespace buddhichal::apps
