#include "review/annotation.h"

#include <algorithm>

#include "base/version.h"
#include "notation/san.h"
#include "review/reasons.h"

namespace buddhichal::review {
namespace {

std::string without_evaluations(std::string comment) {
    for (std::size_t start = 0; (start = comment.find("[%eval ", start)) != std::string::npos;) {
        const std::size_t end = comment.find(']', start);
        if (end == std::string::npos) break;
        comment.erase(start, end + 1 - start);
    }
    return std::string(trim(comment));
}

void add_remark(notation::PgnMove& step, int glyph, const std::string& remark) {
    const bool has_own_mark = std::ranges::any_of(step.glyphs, [](int own) { return own >= 1 && own <= 6; });
    if (glyph > 0 && !has_own_mark) step.glyphs.insert(step.glyphs.begin(), glyph);
    if (step.comment.find(remark) == std::string::npos) step.comment += (step.comment.empty() ? "" : " ") + remark;
}

void add_lesson(notation::PgnMove& step, const ReviewedMove& reviewed) {
    constexpr EnumArray<Mark, int, 4> glyphs{0, 6, 2, 4};
    add_remark(
        step, glyphs[reviewed.mark],
        fmt::format("{}. {} was better.", name_of(reviewed.mark), notation::to_san(reviewed.position, reviewed.best)));
    add_remark(step, 0, reason_for(reviewed));
    add_remark(step, 0, how_many_find(reviewed));

    const auto shows_it = [&](const notation::PgnLine& line) {
        return !line.moves.empty() && line.moves[0].move == reviewed.best;
    };
    if (std::ranges::any_of(step.variations, shows_it)) return;
    notation::PgnLine& line = step.variations.emplace_back();
    for (const Move move : reviewed.lesson->better_line) line.moves.push_back({.move = move});
}

}  // namespace

notation::PgnGame annotate(notation::PgnGame game, const Review& review) {
    if (!game.tag("Annotator")) game.set_tag("Annotator", fmt::format("Buddhichal {}", version));
    for (std::size_t ply = 0; ply < review.moves.size(); ++ply) {
        const ReviewedMove& reviewed = review.moves[ply];
        notation::PgnMove& step = game.main_line.moves.at(ply);
        step.comment = without_evaluations(step.comment);
        if (reviewed.lesson) add_lesson(step, reviewed);
        if (reviewed.is_only_move) add_remark(step, 1, "The only good move.");
        const bool ends_book = reviewed.is_book && (ply + 1 == review.moves.size() || !review.moves[ply + 1].is_book);
        if (ends_book) add_remark(step, 0, "The last book move.");
        if (const bool is_over = reviewed.after.mate_moves == 0; !is_over) {
            step.comment = fmt::format("[%eval {}] {}", to_text(reviewed.after), step.comment);
        }
    }
    return game;
}

}  // namespace buddhichal::review
