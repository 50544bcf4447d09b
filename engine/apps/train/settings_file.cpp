#include "apps/train/settings_file.h"

#include <cmath>
#include <map>
#include <sstream>

#include <fmt/ranges.h>

#include "apps/train/fit_options.h"
#include "apps/train/shared_options.h"
#include "base/text/line_reader.h"

namespace buddhichal::apps {
namespace {

constexpr std::string_view recipe =
    R"(positions=3000000       # Trainable positions that a generation plays before its fit.
growth_percent=25       # Or this share of all that came before, if that is more.
nodes=1200              # Nodes for each of their moves.
window=1000             # The most generations whose games a candidate learns from.
disk_megabytes=30000    # What this folder may take. No game is ever deleted.
# These suit a grown network. For a young one, add --width and --buckets, drop --shrinkage, and raise the rate:
# see buddhichal-train fit --help. The shrinkage was chosen with a few million positions: try less with many more.
fit_options=(--from start.net --skip-idle --epochs 1 --learning-rate 0.00025 --shrinkage 0.65 --factor-rate 1 --second-layer-rate 3 --averaging 0.7 --smoothing 0.07 --foresight 0.86 --result-weight 0.04)
reference_positions=20000   # Deeply searched positions, by which candidates are chosen.
reference_nodes=8000
match_games=30000       # The most that the sequential test may take. The next fit learns from them too.
match_options=(--sprt 0 8)  # Add --tc 2+0.02 when the width changes, so that speed counts.
)";

constexpr std::size_t longest_line = 1000;

/// The values by their names, as text. A list of options is without its brackets.
using Values = std::map<std::string, std::string, std::less<>>;

using Range = std::pair<std::int64_t, std::int64_t>;

bool is_list(std::string_view name) {
    return name.ends_with("_options");
}

Status read_setting(std::string_view line, bool may_be_new, Values& values) {
    const std::size_t equals = line.find('=');
    const std::string name = to_lower(trim(line.substr(0, equals)));
    if (equals == std::string_view::npos) return fail("expected NAME=VALUE");
    if (!may_be_new && !values.contains(name)) return fail("there is no such setting");

    std::string_view value = trim(line.substr(equals + 1));
    if (is_list(name)) {
        if (!value.starts_with('(') || !value.ends_with(')')) return fail("expected options in round brackets");
        value = trim(value.substr(1, value.size() - 2));
    } else {
        const auto [lowest, highest] = name.ends_with("_percent") ? Range{0, 1000} : Range{1, huge_count};
        const auto number = parse_integer(value);
        if (!number || *number < lowest || *number > highest)
            return fail("expected a whole number from {} to {}", lowest, highest);
    }
    values[name] = fmt::to_string(fmt::join(split_words(value), " "));
    return success;
}

Status read_values(std::istream& text, bool may_be_new, Values& values) {
    LineReader lines(text, longest_line);
    while (const auto line = lines.next()) {
        if (line->too_long) return fail("line {}: it is longer than {} bytes", line->number, longest_line);
        const std::string_view setting = trim(std::string_view(line->text).substr(0, line->text.find('#')));
        if (setting.empty()) continue;
        if (const Status read = read_setting(setting, may_be_new, values); !read) {
            return fail("line {}: cannot read {}: {}. The settings look like this:\n{}", line->number, quote(setting),
                        read.error().message, trim(recipe));
        }
    }
    return success;
}

Status parse_options(CLI::App& app, std::string_view name, const std::string& text) {
    app.set_help_flag();
    app.allow_windows_style_options(false);
    try {
        app.parse(text);
        return success;
    } catch (const CLI::ParseError& error) {
        return fail("in {}: {}", name, error.what());
    }
}

/// These are the options of scripts/match.sh that make sense in the loop.
Status read_match_options(const std::string& text, std::uint64_t nodes, training::MatchSettings& match) {
    constexpr std::size_t megabytes_with_a_clock = 16;
    std::optional<search::GameClock> clock;
    std::optional<std::size_t> megabytes;
    std::pair<double, double> bounds{match.test.elo0, match.test.elo1};

    CLI::App app;
    auto* node_option = app.add_option("--nodes", nodes)->transform(between(1, huge_count));
    add_parsed(app, "--tc", clock, parse_time_control, "")->excludes(node_option);
    app.add_option("--hash", megabytes)->transform(between(1, 1024));
    app.add_option("--concurrency", match.threads)->transform(between(1, 1024));
    app.add_option("--sprt", bounds);
    // The loop decides these itself, but folders of version 1 may name them.
    app.add_flag("--adjudicate");
    for (const char* name : {"--games", "--openings", "--pgn"}) app.add_option(name)->expected(1);
    if (Status parsed = parse_options(app, "match_options", text); !parsed) return parsed;
    if (!(bounds.first >= -1000 && bounds.first + 0.1 <= bounds.second && bounds.second <= 1000)) {
        return fail("in match_options: --sprt needs two different gains of at most 1000 Elo, the lower first");
    }

    match.test = {bounds.first, bounds.second};
    match.limits = clock ? search::Limits{.clock = clock} : training::soft_node_limits(nodes);
    match.hash_megabytes = megabytes.value_or(clock ? megabytes_with_a_clock : match.hash_megabytes);
    return success;
}

Result<training::TrainingSettings> read_fit_options(const std::string& text, const Path& folder, int threads) {
    FitOptions options;
    CLI::App app;
    options.describe(app);
    options.settings.optimiser.threads = threads;
    if (const Status parsed = parse_options(app, "fit_options", text); !parsed) return parsed.error();
    auto resolved = options.resolve(folder);
    return resolved ? resolved : fail("in fit_options: {}", resolved.error().message);
}

Result<training::LoopSettings> settings_from(const Values& values, const Path& folder, int threads) {
    const auto number = [&](const char* name) { return static_cast<std::uint64_t>(*parse_integer(values.at(name))); };
    training::LoopSettings settings;
    settings.play = {number("positions"), number("nodes"), threads};
    settings.reference = {number("reference_positions"), number("reference_nodes"), threads};
    settings.growth_percent = number("growth_percent");
    settings.window = number("window");
    settings.disk_bytes = number("disk_megabytes") * megabyte;
    settings.fit_options = values.at("fit_options");
    settings.match_options = values.at("match_options");

    const auto fit = read_fit_options(settings.fit_options, folder, threads);
    if (!fit) return fit.error();
    settings.fit = *fit;
    settings.play.keeps_inner_nodes = settings.match.keeps_inner_nodes = fit->uses_inner_nodes;
    settings.match.most_games = number("match_games");
    settings.match.threads = threads;
    const Status read = read_match_options(settings.match_options, number("nodes"), settings.match);
    if (!read) return read.error();
    return settings;
}

}  // namespace

std::string_view default_loop_settings() {
    return recipe;
}

Result<training::LoopSettings> read_loop_settings(const training::LoopFolder& folder, int threads) {
    auto file = open_for_reading(folder.settings());
    if (!file) return file.error();
    Values values;
    std::istringstream defaults{std::string(recipe)};
    Status read = read_values(defaults, true, values);
    if (read) read = read_values(*file, false, values);
    if (!read) return fail("{}, {}", folder.settings().string(), read.error().message);

    auto settings = settings_from(values, folder.root, threads);
    return settings ? settings : fail("{}, {}", folder.settings().string(), settings.error().message);
}

}  // namespace buddhichal::apps
