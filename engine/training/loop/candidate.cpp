#include "training/loop/candidate.h"

#include <optional>

#include "nnue/network_file.h"
#include "training/loop/disk_budget.h"

namespace buddhichal::training {
namespace {

std::vector<Path> games_of_latest(int generations, const StageContext& context) {
    std::vector<Path> files;
    for (int age = generations - 1; age >= 0; --age) {
        for (const Path& path : context.folder.generation(context.generation.number - age).games_files())
            files.push_back(path);
    }
    return files;
}

Result<Candidate> train_on_latest(int generations, const ReferenceSet& reference, const StageContext& context) {
    const int latest = context.generation.number;
    const int first = latest - generations + 1;
    const std::vector<Path> files = games_of_latest(generations, context);

    Worklog& log = context.log;
    log.announce(fmt::format("training on the games of {}, with {}",
                             first == latest ? "this generation" : fmt::format("generations {} to {}", first, latest),
                             context.settings.fit_options));
    std::vector<EpochReport> epochs;
    Status waited = success;
    const auto advance = [&](std::uint64_t done, std::uint64_t total) {
        if (!log.advance(done, total) && waited) waited = log.wait_out_pause();
    };
    const auto note_epoch = [&](const EpochReport& report) {
        epochs.push_back(report);
        log.announce(to_text(report, context.settings.fit.epochs));
    };
    auto network =
        train(files, context.generation.shuffle(), context.settings.fit, {advance, note_epoch, [&] { advance(0, 0); }});
    if (!network) return network.error();
    if (!waited) return waited.error();

    const double loss = reference.loss_of(*network);
    log.announce(fmt::format("its loss on the reference set is {:.7f}", loss));
    return Candidate{std::move(*network), loss, std::move(epochs)};
}

}  // namespace

Result<Candidate> choose_candidate(const StageContext& context) {
    const auto labeller = nnue::load_network(context.folder.start());
    if (!labeller) return labeller.error();
    const auto reference = ReferenceSet::read(context.folder.reference(), *labeller);
    if (!reference) return reference.error();
    const auto generations = generations_within_budget(context.folder, context.settings);
    if (!generations) return generations.error();

    auto of_all = train_on_latest(*generations, *reference, context);
    const int newer = (*generations + 1) / 2;
    if (!of_all || games_of_latest(newer, context) == games_of_latest(*generations, context)) return of_all;
    auto of_newer = train_on_latest(newer, *reference, context);
    if (!of_newer || of_newer->reference_loss < of_all->reference_loss) return of_newer;
    return of_all;
}

}  // namespace buddhichal::training
