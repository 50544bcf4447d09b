#include "frontends/cli/file_review.h"

#include <iostream>
#include <queue>

#include "base/system/environment.h"
#include "coach/batch/game_selection.h"
#include "coach/review/variations.h"
#include "frontends/console/console.h"
#include "frontends/console/named_input.h"

namespace buddhichal::cli {
namespace {

/// The number of positions in those lines of the game that are reviewed and not cached.
std::uint64_t positions_to_search(const notation::PgnGame& game, const coach::BatchSettings& settings) {
    const auto needs_search = [&](const notation::PgnGame& line) {
        return !settings.cache->contains(line, settings.nodes);
    };
    return (needs_search(game) ? game.main_line.moves.size() + 1 : 0) +
           (settings.reviews_variations ? review::count_variation_positions(game, needs_search) : 0);
}

/// Counts the positions to search, for the estimate of the remaining time.
std::uint64_t count_positions(const std::string& path, const coach::GameFilter& filter,
                              const coach::BatchSettings& settings) {
    auto file = NamedInput::open(path);
    if (!file) return 0;
    notation::PgnReader reader(file->stream());
    std::uint64_t number = 0;
    coach::GameSelection selection(filter, [&]() -> std::optional<coach::NumberedGame> {
        while (auto entry = reader.next()) {
            ++number;
            if (entry->is_usable()) return coach::NumberedGame{number, std::move(entry->game)};
        }
        return std::nullopt;
    });
    std::uint64_t positions = 0;
    while (const auto chosen = selection.next()) positions += positions_to_search(chosen->game, settings);
    return positions;
}

void report_cache_error(const Error& error) {
    std::cerr << fmt::format("Continuing without saving analyses: {}\n", error.message);
}

std::optional<coach::NumberedGame> next_numbered(PgnInput& input) {
    auto game = input.next();
    if (!game) return std::nullopt;
    return coach::NumberedGame{input.counts().good + input.counts().bad, std::move(*game)};
}

}  // namespace

Result<FileReview::Outcome> FileReview::run_numbered(bool uses_cache, const NumberedHandler& on_review) const {
    auto file = NamedInput::open(games_file);
    if (!file) return file.error();
    coach::AnalysisCache cache;
    if (const Status opened = uses_cache ? cache.open(data_folder() / "analyses.txt") : success; !opened)
        report_cache_error(opened.error());
    coach::BatchSettings settings = batch;
    settings.cache = &cache;

    const coach::GameFilter filter{player, speed, last, keeps_uncounted};
    std::uint64_t total = file->size() ? count_positions(games_file, filter, settings) : 0;
    std::uint64_t done = 0;
    ProgressLine progress("positions");
    PgnInput input(file->stream(), file->name(), [&] { progress.clear(); });
    coach::GameSelection selection(filter, [&] { return next_numbered(input); });
    std::queue<std::uint64_t> numbers;  // Of the games under review, which come back in the same order.
    bool has_reviewed = false;

    const coach::BatchHandlers handlers{
        .next_game = [&]() -> std::optional<notation::PgnGame> {
            auto chosen = selection.next();
            if (!chosen) return std::nullopt;
            if (!file->size()) total += positions_to_search(chosen->game, settings);
            numbers.push(chosen->number);
            return std::move(chosen->game);
        },
        .on_review =
            [&](const notation::PgnGame& game, const review::Review& review) {
                has_reviewed = true;
                progress.clear();
                const std::uint64_t number = numbers.front();
                numbers.pop();
                return on_review(game, review, number);
            },
        .on_progress = [&](std::size_t count) { progress.update(done += count, total); },
        .on_cache_error =
            [&](const Error& error) {
                progress.clear();
                report_cache_error(error);
            }};
    if (const Status reviewed = coach::review_batch(settings, handlers); !reviewed) return reviewed.error();
    if (input.counts().good == 0) return fail("{} holds no game that can be read", file->name());
    if (!has_reviewed) return fail("{} has {}", file->name(), selection.why_empty());
    return Outcome{input.counts(), selection.notes()};
}

Result<PgnCounts> FileReview::run(bool uses_cache, const ReviewHandler& on_review) const {
    const auto outcome = run_numbered(uses_cache, [&](const notation::PgnGame& game, const review::Review& review,
                                                      std::uint64_t) { return on_review(game, review); });
    if (!outcome) return outcome.error();
    for (const std::string& note : outcome->notes) std::cerr << note << '\n';
    return outcome->counts;
}

}  // namespace buddhichal::cli
