#include "coach/analysis/sources.h"

#include <memory>
#include <sstream>

#include "base/text/line_reader.h"
#include "base/text/text.h"
#include "chess/notation/epd.h"
#include "chess/pgn/reader/pgn_reader.h"

namespace buddhichal::analysis {
namespace {

constexpr std::size_t max_line_length = 65'536;

/// No legal game is longer: the seventy-five-move rule ends every game within 17,700 plies.
constexpr std::size_t max_game_plies = 20'000;

Status check_length(const notation::PgnGame& game) {
    const std::size_t plies = game.main_line.moves.size();
    if (plies > max_game_plies) return fail("the game has {} plies, and the limit is {}", plies, max_game_plies);
    return success;
}

/// Yields the main-line positions of each game in a PGN stream.
class PgnPositionReader {
public:
    PgnPositionReader(std::istream& input, bool last_position_only)
        : reader_(input), last_position_only_(last_position_only) {}

    std::optional<InputItem> next() {
        std::vector<std::string> warnings;
        if (ply_ > moves_.size()) {
            const auto entry = reader_.next();
            if (!entry) return std::nullopt;
            location_ = {entry->first_line, location_.game + 1};
            if (!entry->is_usable())
                return InputItem{{entry->error->line, location_.game}, Error{entry->error->reason}};
            for (const auto& [line, text] : entry->warnings)
                warnings.push_back(fmt::format("at line {}, {}", line, text));
            if (Status fits = check_length(entry->game); !fits) return InputItem{location_, fits.error()};
            moves_ = entry->game.moves();
            if (moves_.size() < entry->game.main_line.moves.size())
                warnings.emplace_back("the game is read only up to its null move");
            position_history_ = PositionHistory(entry->game.start);
            for (ply_ = 0; last_position_only_ && ply_ < moves_.size(); ++ply_) position_history_.play(moves_[ply_]);
        }
        const AnalysisTask task{.position_history = position_history_,
                                .played = ply_ < moves_.size() ? moves_[ply_] : Move::none()};
        if (task.played) position_history_.play(task.played);
        ++ply_;
        return InputItem{location_, task, std::move(warnings)};
    }

private:
    notation::PgnReader reader_;
    bool last_position_only_;
    InputLocation location_;
    std::vector<Move> moves_;
    PositionHistory position_history_;
    std::size_t ply_ = 1;  ///< The ply of the next position. It exceeds `moves_.size()` once the game is finished.
};

}  // namespace

ItemSource epd_source(std::istream& input, Variant variant) {
    return [lines = std::make_shared<LineReader>(input, max_line_length), variant]() -> std::optional<InputItem> {
        auto line = lines->next();
        while (line && is_blank_or_comment(line->text)) line = lines->next();
        if (!line) return std::nullopt;
        InputItem item = line->too_long ? InputItem{{}, fail("the line is longer than {} bytes", max_line_length)}
                                        : read_position(line->text, variant);
        item.location.line = line->number;
        return item;
    };
}

ItemSource pgn_source(std::istream& input, bool last_position_only) {
    return [reader = std::make_shared<PgnPositionReader>(input, last_position_only)] { return reader->next(); };
}

Result<std::vector<Move>> read_moves(const Position& start, std::string_view movetext,
                                     std::vector<std::string>& warnings) {
    if (trim(movetext).empty()) return std::vector<Move>();
    std::istringstream text(fmt::format("[FEN \"{}\"]\n {}", to_fen(start), replace_all(movetext, ",", " ")));
    notation::PgnReader reader(text);
    const auto entry = reader.next().value_or(notation::PgnEntry());
    if (entry.error) return Error{entry.error->reason};
    if (entry.game.tags.size() > 1) return fail("tags belong in a file of PGN");
    if (reader.next()) return fail("the moves go on after a result: give one game, or a file");
    if (Status fits = check_length(entry.game); !fits) return fits.error();

    std::vector<Move> moves = entry.game.moves();
    if (moves.size() < entry.game.main_line.moves.size()) return fail("a side cannot pass");
    if (moves.empty()) return fail("{} is neither moves nor a FEN", quote(trim(movetext)));
    for (const notation::PgnWarning& warning : entry.warnings) warnings.push_back(warning.text);
    return moves;
}

InputItem after_moves(InputItem start, std::string_view movetext) {
    if (!start.task) return start;
    const auto moves = read_moves(start.task->position_history.position(), movetext, start.warnings);
    if (!moves) return {{}, moves.error()};
    for (const Move move : *moves) start.task->position_history.play(move);
    if (!moves->empty()) start.task->expected = {};
    return start;
}

}  // namespace buddhichal::analysis
