#include "apps/engine/review_command.h"

#include "apps/console.h"
#include "apps/pgn_input.h"
#include "notation/pgn_writer.h"
#include "review/annotation.h"
#include "review/chart.h"
#include "terminal/review_view.h"
#include "terminal/save_file.h"

namespace buddhichal::apps {
namespace {

Path reviewed_name(Path games) {
    return games.replace_filename(games.stem().concat("-reviewed.pgn"));
}

/// Shows each game's review, and writes it as soon as it is done, so that an interruption costs one game.
class Reviewer {
public:
    Reviewer(const ReviewCommand& settings, Path output, player::Player& player)
        : settings_(settings), path_(std::move(output)), player_(player) {}

    Status add(const notation::PgnGame& game) {
        ++games_;
        ProgressLine progress(fmt::format("positions of game {}", games_));
        const auto review =
            review::review_game(game, player_, settings_.nodes, search::Signals(),
                                [&](std::size_t done, std::size_t total) { progress.update(done, total); });
        progress.clear();
        if (!review) return review.error();
        print_line(terminal::draw_review(game, *review, terminal::detect_style()));

        if (Status opened = open(); !opened) return opened;
        if (Status written = file_->append(notation::to_pgn(review::annotate(game, *review))); !written) return written;
        if (settings_.skips_charts || review->moves.empty()) return success;
        return write_chart(review::chart_svg(game, *review));
    }

    void finish() const { print_line(fmt::format("Annotated PGN: {}", quote_path(path_))); }

private:
    Status open() {
        if (file_) return success;
        const auto claimed = claim_new_file(path_);
        if (!claimed) return claimed.error();
        path_ = *claimed;
        auto file = AppendFile::open(path_);
        if (!file) return file.error();
        file_ = std::move(*file);
        return success;
    }

    Status write_chart(std::string_view svg) const {
        const std::string ending = games_ == 1 ? ".svg" : fmt::format("-game-{}.svg", games_);
        terminal::SaveFile chart(Path(path_).replace_filename(path_.stem().concat(ending)));
        if (Status written = chart.write(svg); !written) return written;
        print_line(fmt::format("Chart: {}", quote_path(chart.path())));
        return success;
    }

    const ReviewCommand& settings_;
    Path path_;
    player::Player& player_;
    std::optional<AppendFile> file_;
    std::uint64_t games_ = 0;
};

}  // namespace

Status ReviewCommand::run() const {
    if (output) {
        if (Status free = terminal::check_is_new_file(*output); !free) return free;
    }
    const auto player = player::Player::create();
    if (!player) return player.error();

    Reviewer reviewer(*this, output ? Path(*output) : reviewed_name(games_file == "-" ? "games" : games_file),
                      **player);
    Status added = success;
    const auto counts = read_pgn_games(games_file, [&](const notation::PgnGame& game) {
        added = reviewer.add(game);
        return static_cast<bool>(added);
    });
    if (!counts) return counts.error();
    if (!added) return added;
    reviewer.finish();
    if (counts->bad > 0) return fail("{} of {} games could not be read", counts->bad, counts->good + counts->bad);
    return success;
}

Status review_beside(const Path& file, const notation::PgnGame& game, player::Player& player) {
    const ReviewCommand defaults;
    Reviewer reviewer(defaults, reviewed_name(file), player);
    Status added = reviewer.add(game);
    if (added) reviewer.finish();
    return added;
}

}  // namespace buddhichal::apps
