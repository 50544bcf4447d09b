#include "apps/referee_command.h"

#include <iostream>
#include <sstream>

#include "apps/console.h"
#include "apps/named_input.h"
#include "apps/ruling.h"
#include "base/line_reader.h"
#include "chess/fen.h"
#include "notation/pgn_reader.h"
#include "notation/san.h"
#include "table/move_entry.h"

namespace buddhichal::apps {
namespace {

/// Prints a ruling on each game or position, and counts those at fault.
class Referee {
public:
    explicit Referee(const RefereeCommand& settings) : settings_(settings) {}

    /// The moves are read as PGN, so that they may be pasted with their numbers and comments.
    Status rule_on_arguments() {
        std::string text;
        if (settings_.fen) {
            const auto parsed = parse_fen(*settings_.fen);
            if (!parsed) return fail("--fen: {}", parsed.error().message);
            for (const std::string& note : parsed->notes) std::cerr << "--fen: " << note << '\n';
            text = fmt::format("[FEN \"{}\"] ", to_fen(parsed->position));
        }
        // Each argument gets an indented line, so that a ; or % in one cannot hide the others.
        for (const std::string& word : settings_.moves) text.append("\n ").append(replace_all(word, ",", " "));
        std::istringstream input(text);
        notation::PgnReader reader(input);
        const auto entry = reader.next().value_or(notation::PgnEntry());
        if (reader.next()) return fail("the moves go on after a result: give one game, or use --pgn");
        rule_on(entry, "");
        return faults_ == 0 ? Status(success) : fail("the game is not legal");
    }

    void rule_on_games(std::istream& input) {
        notation::PgnReader reader(input);
        while (const auto entry = reader.next()) rule_on(*entry, fmt::format("Game {}: ", total_ + 1));
    }

    void rule_on_positions(std::istream& input) {
        LineReader lines(input, 65'536);
        while (const auto line = lines.next()) {
            const std::string_view text = trim(line->text);
            if (text.empty() || text.starts_with('#')) continue;
            const auto parsed = line->too_long ? fail("the line is too long") : parse_fen(text);
            Ruling ruling{game::Game(parsed ? parsed->position : Position(), settings_.rules)};
            if (!parsed) ruling.fault = fmt::format("line {}: {}", line->number, parsed.error().message);
            ruling.has_position = static_cast<bool>(parsed);
            conclude(ruling, fmt::format("Position {}: ", total_ + 1));
        }
    }

    Status verdict(std::string_view file, std::string_view unit) const {
        if (total_ == 0) return fail("{} holds no {}", file, unit);
        if (faults_ > 0) return fail("{} has a fault in {} of its {} {}", file, faults_, total_, unit);
        return success;
    }

private:
    void rule_on(const notation::PgnEntry& entry, const std::string& heading) {
        Ruling ruling{game::Game(entry.game.start, settings_.rules)};
        for (const notation::PgnMove& step : entry.game.main_line.moves) {
            if (settings_.rules_on_every_ply) print(ruling, heading);
            if (const Status played = ruling.game.play(step.move); !played) {
                ruling.illegal_move = step.move ? notation::to_san(ruling.game.position(), step.move) : "--";
                ruling.fault = played.error().message;
                break;
            }
        }
        if (entry.fault && !ruling.fault) explain(*entry.fault, ruling);
        ruling.recorded_result = entry.game.result;
        conclude(ruling, heading);
    }

    void explain(const notation::PgnFault& fault, Ruling& ruling) const {
        const auto move = table::read_whole_move(ruling.game, fault.move_text);
        if (!fault.move_text.empty() && !move) {
            ruling.illegal_move = fault.move_text;
            ruling.fault = move.error().message;
        } else {
            ruling.fault = settings_.pgn_file ? fmt::format("line {}: {}", fault.line, fault.reason) : fault.reason;
            ruling.has_position = !ruling.game.moves().empty();
        }
    }

    void conclude(const Ruling& ruling, const std::string& heading) {
        ++total_;
        faults_ += ruling.fault.has_value();
        print(ruling, heading);
    }

    void print(const Ruling& ruling, const std::string& heading) const {
        print_line(settings_.writes_json ? to_json(ruling) : heading + to_text(ruling));
    }

    const RefereeCommand& settings_;
    std::uint64_t total_ = 0;
    std::uint64_t faults_ = 0;
};

}  // namespace

Status RefereeCommand::run() const {
    Referee referee(*this);
    if (!pgn_file && !epd_file) return referee.rule_on_arguments();

    auto input = NamedInput::open(pgn_file ? *pgn_file : *epd_file);
    if (!input) return input.error();
    if (pgn_file) {
        referee.rule_on_games(input->stream());
    } else {
        referee.rule_on_positions(input->stream());
    }
    return referee.verdict(input->name(), pgn_file ? "games" : "positions");
}

}  // namespace buddhichal::apps
