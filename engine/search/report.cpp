#include "search/report.h"

namespace buddhichal::search {

ReportedLine describe_line(const ScoredLine& line, Timeline timeline, const eval::WdlModel& model) {
    ReportedLine reported{
        Centipawns{line.score}, line.bound, model.chances(line.score, timeline.position().board()), {}};
    for (const Move move : line.moves) {
        reported.moves.push_back(move);
        timeline.play(move);
        if (timeline.is_drawn()) break;
    }

    if (is_decisive(line.score)) {
        const int plies = plies_to_mate(line.score);
        const bool wins = is_win(line.score);
        reported.score = MateIn{wins ? (plies + 1) / 2 : -plies / 2};
        reported.chances = wins ? eval::Wdl{1000, 0, 0} : eval::Wdl{0, 0, 1000};
    } else if (line.score == draw_score && (timeline.is_drawn() || legal_moves(timeline.position()).empty())) {
        reported.chances = {0, 1000, 0};
    }
    return reported;
}

}  // namespace buddhichal::search
