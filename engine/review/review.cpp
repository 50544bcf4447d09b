#include "review/review.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "notation/san.h"

namespace buddhichal::review {
namespace {

constexpr std::size_t longest_better_line = 6;

int sign_of(Color color) {
    return color == Color::White ? 1 : -1;
}

struct Finding {
    Evaluation evaluation{};
    std::vector<Move> line{};
};

Finding examine(const Timeline& timeline, bool is_last, player::Player& player, std::uint64_t nodes,
                const search::Signals& signals) {
    const Position& position = timeline.position();
    const int sign = sign_of(position.side_to_move());
    if (is_checkmate(position)) return {{-sign * decisive_centipawns, 0}};
    // A repetition that the players went on from was no draw.
    if (legal_moves(position).empty() || (is_last && timeline.is_drawn())) return {};

    Finding finding;
    const auto note = [&](const search::Report& report) {
        if (report.lines.empty()) return;
        const search::ReportedLine& line = report.lines.front();
        if (const auto* mate = std::get_if<search::MateIn>(&line.score)) {
            finding = {{(mate->moves > 0 ? sign : -sign) * decisive_centipawns, sign * mate->moves}, line.moves};
        } else {
            // Unscaled, since the scale follows the material, and an even trade would seem a mistake.
            const int centipawns = sign * line.unscaled;
            finding = {{std::clamp(centipawns, -decisive_centipawns, decisive_centipawns)}, line.moves};
        }
    };
    // The soft limit lets most searches end on a finished iteration, whose score is exact and whose line is whole.
    player.think({.timeline = timeline, .limits = {.nodes = 3 * nodes, .soft_nodes = nodes * 2 / 3 + 1}}, signals,
                 note);
    return finding;
}

/// Goes back only as far as a repetition can matter, which keeps the cost of a game linear in its length.
Timeline timeline_at(std::size_t ply, std::span<const Position> positions, std::span<const notation::PgnMove> steps) {
    constexpr std::size_t fifty_moves = 100;
    std::size_t first = ply;
    while (first > 0 && ply - first < fifty_moves && steps[first - 1].move) --first;
    Timeline timeline(positions[first]);
    for (; first < ply; ++first) timeline.play(steps[first].move);
    return timeline;
}

/// It may cost nothing in a won game, but a player wants to know.
bool misses_short_mate(const ReviewedMove& move) {
    constexpr int longest_short_mate = 2;
    const int sign = sign_of(move.position.side_to_move());
    const int before = sign * move.before.mate_moves.value_or(0);
    const bool keeps_pace = move.after.mate_moves && sign * *move.after.mate_moves < before;
    return before >= 1 && before <= longest_short_mate && !keeps_pace;
}

ReviewedMove review_move(const Position& position, Move move, const Finding& before, const Finding& after) {
    ReviewedMove reviewed{position, move, before.evaluation, after.evaluation};
    if (!move || before.line.empty() || before.line.front() == move) return reviewed;
    reviewed.mark =
        mark_for(sign_of(position.side_to_move()) * (reviewed.before.expectation() - reviewed.after.expectation()));
    if (reviewed.mark == Mark::None && misses_short_mate(reviewed)) reviewed.mark = Mark::Inaccuracy;
    if (reviewed.mark != Mark::None) {
        reviewed.better_line = before.line;
        reviewed.better_line.resize(std::min(before.line.size(), longest_better_line));
    }
    return reviewed;
}

std::string numbered_move(const Position& position, Move move) {
    return fmt::format("{}{} {}", position.move_number(), position.side_to_move() == Color::White ? "." : "...",
                       move ? notation::to_san(position, move) : "--");
}

}  // namespace

double Evaluation::expectation() const {
    // Flatter than the engine's own chances, since people do not convert a small lead as it does.
    constexpr double centipawns_for_tenfold_odds = 600;
    return 1 / (1 + std::pow(10.0, -centipawns / centipawns_for_tenfold_odds));
}

std::string to_text(const Evaluation& evaluation) {
    if (evaluation.mate_moves) return fmt::format("#{}", *evaluation.mate_moves);
    return fmt::format("{:.2f}", evaluation.centipawns / 100.0);
}

std::string_view name_of(Mark mark) {
    static constexpr EnumArray<Mark, std::string_view, 4> names{"", "Inaccuracy", "Mistake", "Blunder"};
    return names[mark];
}

std::string_view symbol_of(Mark mark) {
    static constexpr EnumArray<Mark, std::string_view, 4> symbols{"", "?!", "?", "??"};
    return symbols[mark];
}

Mark mark_for(double loss) {
    if (loss >= 0.2) return Mark::Blunder;
    if (loss >= 0.12) return Mark::Mistake;
    return loss >= 0.06 ? Mark::Inaccuracy : Mark::None;
}

std::string to_text(const ReviewedMove& move) {
    return numbered_move(move.position, move.move).append(symbol_of(move.mark));
}

std::string better_line_text(const ReviewedMove& move) {
    std::string text;
    Position position = move.position;
    for (const Move step : move.better_line) {
        const bool has_number = text.empty() || position.side_to_move() == Color::White;
        text += text.empty() ? "" : " ";
        text += has_number ? numbered_move(position, step) : notation::to_san(position, step);
        position.play(step);
    }
    return text;
}

Summary Review::summary(Color color) const {
    const auto capped = [](const Evaluation& evaluation) { return std::clamp(evaluation.centipawns, -1000, 1000); };
    Summary summary;
    std::int64_t total_loss = 0;
    for (const ReviewedMove& move : moves) {
        if (move.position.side_to_move() != color || !move.move) continue;
        ++summary.moves;
        summary.inaccuracies += move.mark == Mark::Inaccuracy;
        summary.mistakes += move.mark == Mark::Mistake;
        summary.blunders += move.mark == Mark::Blunder;
        total_loss += std::max(0, sign_of(color) * (capped(move.before) - capped(move.after)));
    }
    summary.average_loss = static_cast<int>(total_loss / std::max(summary.moves, 1));
    return summary;
}

Result<Review> review_game(const notation::PgnGame& game, player::Player& player, std::uint64_t nodes,
                           const search::Signals& signals, const Progress& progress) {
    if (const Status set = player.set_strength({}); !set) return set.error();
    player.forget();

    const auto& steps = game.main_line.moves;
    std::vector<Position> positions{game.start};
    for (const notation::PgnMove& step : steps)
        notation::play_or_pass(positions.emplace_back(Position(positions.back())), step.move);

    // Backwards, so that each search already knows where the game was heading.
    Review review{std::vector<ReviewedMove>(steps.size())};
    Finding after;
    for (std::size_t done = 0; done <= steps.size(); ++done) {
        const std::size_t ply = steps.size() - done;
        Finding before = examine(timeline_at(ply, positions, steps), done == 0, player, nodes, signals);
        if (signals.stopped()) return fail("the review was stopped");
        if (done > 0) review.moves[ply] = review_move(positions[ply], steps[ply].move, before, after);
        after = std::move(before);
        if (progress) progress(done + 1, positions.size());
    }
    return review;
}

}  // namespace buddhichal::review
