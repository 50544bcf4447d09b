#include "training/loop/history.h"

#include <cmath>

#include "base/system/memory.h"
#include "base/text/text.h"
#include "training/loop/progress.h"

namespace buddhichal::training {
namespace {

constexpr std::string_view verdict_heading =
    "generation\tgames\tpositions\tnodes\ttraining\tmatch\tresult\tElo\toutcome\n";

Result<std::string> read_row(const Path& path, std::size_t columns) {
    const auto text = read_file(path, megabyte);
    if (!text) return text.error();
    if (split(trim(*text), '\t').size() == columns) return std::string(trim(*text));
    return fail("{} is damaged: it should be one line of {} fields, between tabs", path.string(), columns);
}

Status add_work(const Generation& generation, Milestone& sum) {
    auto progress = Progress::load(generation.progress());
    if (!progress) return progress.error();
    if (exists(generation.played())) {
        const auto played = read_row(generation.played(), 3);
        if (!played) return played.error();
        progress->self_play_positions = static_cast<std::uint64_t>(parse_integer(split(*played, '\t')[1]).value_or(0));
    }
    sum.generation = generation.number;
    sum.positions += progress->self_play_positions + progress->match_positions;
    sum.hours += progress->seconds / 3600;
    sum.reference_loss = progress->reference_loss;
    return success;
}

/// The matches are independent, so their errors add up as squares.
void add_gain(std::string_view verdict, Milestone& sum) {
    const auto fields = split(verdict, '\t');
    if (fields[8] != "kept") return;
    ++sum.winners;
    const Words estimate = split_words(fields[7]);
    if (estimate.size() != 3) return;
    sum.gain.elo += static_cast<double>(parse_integer(estimate[0]).value_or(0));
    sum.gain.error = std::hypot(sum.gain.error, static_cast<double>(parse_integer(estimate[2]).value_or(0)));
}

}  // namespace

Result<LoopHistory> LoopHistory::read(const LoopFolder& folder) {
    LoopHistory history{std::string(verdict_heading), {}, {}};
    const int current = folder.current().number;
    for (int number = 1; number <= current; ++number) {
        const Generation generation = folder.generation(number);
        if (const Status added = add_work(generation, history.now); !added) return added.error();
        if (!exists(generation.verdict())) continue;

        const auto verdict = read_row(generation.verdict(), 9);
        if (!verdict) return verdict.error();
        add_gain(*verdict, history.now);
        history.verdicts += *verdict + '\n';
        history.finished.push_back(history.now);
    }
    return history;
}

Status write_played(const Generation& generation, const SelfPlayProgress& played, const SelfPlaySettings& settings) {
    return write_file_atomically(generation.played(),
                                 fmt::format("{}\t{}\t{}\n", played.games, played.positions, settings.nodes_per_move));
}

Status write_verdict(const Generation& generation, const LoopSettings& settings, const Pentanomial& tally,
                     bool is_kept) {
    const auto played = read_row(generation.played(), 3);
    if (!played) return played.error();
    return write_file_atomically(generation.verdict(),
                                 fmt::format("{}\t{}\t{}\t{}\t{}\t{}\t{}\n", generation.number, *played,
                                             settings.fit_options, settings.match_options, to_text(tally),
                                             to_text(estimate_elo(tally)), is_kept ? "kept" : "discarded"));
}

}  // namespace buddhichal::training
