#include "frontends/cli/referee_command.h"

#include <iostream>
#include <sstream>

#include "base/system/files.h"
#include "base/text/line_reader.h"
#include "chess/notation/epd.h"
#include "chess/notation/fen.h"
#include "chess/pgn/reader/pgn_reader.h"
#include "frontends/cli/option_values.h"
#include "frontends/console/named_input.h"
#include "frontends/console/parallel_pgn.h"
#include "frontends/console/pgn_input.h"
#include "play/table/ruling.h"

namespace buddhichal::cli {
namespace {

/// Games saved by `play` and the web server name their rule set. Others are taken to be played under FIDE's laws.
rules::RuleSet rules_of(const notation::PgnGame& game) {
    const auto tag = game.tag("Rules");
    return tag ? rules::parse_rule_set(*tag).value_or(rules::RuleSet::Fide) : rules::RuleSet::Fide;
}

/// What is printed about one game or position.
struct Verdict {
    std::string text;
    bool has_error = false;
    std::vector<notation::PgnWarning> warnings{};
};

/// Checks each game or position against the rules, prints the verdict, and counts those that have an
/// error.
class Referee {
public:
    explicit Referee(const RefereeCommand& settings) : settings_(settings) {}

    /// Checks the moves given on the command line. They are read as PGN, so that they may be pasted with their numbers
    /// and comments.
    Status check_arguments() {
        const auto start = settings_.fen ? parse_fen_option(*settings_.fen) : Position();
        if (!start) return start.error();
        std::string text = fmt::format("[FEN \"{}\"] ", to_fen(*start));
        // Each argument goes on its own line, so that a ; comment in one cannot hide the others. The line is indented,
        // because PGN ignores a line that starts with %.
        for (const std::string& word : settings_.moves) text.append("\n ").append(replace_all(word, ",", " "));
        std::istringstream input(text);
        notation::PgnReader reader(input);
        const auto entry = reader.next().value_or(notation::PgnEntry());
        if (reader.next()) return fail("the moves continue after a result: give one game, or use --pgn");
        count_and_print(check_game(entry, settings_.rules.value_or(rules::RuleSet::Table), ""));
        if (errors_ == 0) return success;
        std::error_code ignored;
        if (settings_.moves.size() == 1 && is_regular_file(Path(settings_.moves.front()), ignored))
            return fail("{} is a file: give it with --pgn or --epd", quote(settings_.moves.front()));
        return fail("the game is not legal");
    }

    Status check_games(NamedInput& input) {
        const auto check = [&](notation::PgnEntry entry, std::uint64_t number) {
            Verdict verdict =
                check_game(entry, settings_.rules.value_or(rules_of(entry.game)), fmt::format("Game {}: ", number));
            if (!entry.error) verdict.warnings = std::move(entry.warnings);
            return verdict;
        };
        return map_pgn_games(input, check, [&](const Verdict& verdict, std::uint64_t /*bytes_read*/) {
            print_warnings(verdict.warnings, input.name());
            count_and_print(verdict);
            // On a pipe, the sender may be waiting for the verdict.
            if (!input.size()) std::cout.flush();
            return true;
        });
    }

    void check_positions(std::istream& input) {
        LineReader lines(input, 65'536);
        while (const auto line = lines.next()) {
            if (is_blank_or_comment(line->text)) continue;
            const table::Ruling ruling = table::rule_on_position(*line, settings_.rules.value_or(rules::RuleSet::Fide));
            count_and_print({line_of(ruling, fmt::format("Position {}: ", total_ + 1)), ruling.error.has_value()});
            std::cout.flush();
        }
    }

    Status final_status(std::string_view file, std::string_view unit) const {
        if (total_ == 0) return fail("{} holds no {}", file, unit);
        if (errors_ > 0) return fail("{} has an error in {} of its {} {}", file, errors_, total_, unit);
        return success;
    }

private:
    Verdict check_game(const notation::PgnEntry& entry, rules::RuleSet rules, const std::string& heading) const {
        std::string text;
        table::RulingListener before_move;
        if (settings_.reports_every_ply)
            before_move = [&](const table::Ruling& ruling) { text += line_of(ruling, heading); };
        const table::Ruling ruling = table::rule_on_game(entry, rules, settings_.pgn_file.has_value(), before_move);
        return {text + line_of(ruling, heading), ruling.error.has_value()};
    }

    std::string line_of(const table::Ruling& ruling, const std::string& heading) const {
        return (settings_.writes_json ? to_json(ruling) : heading + to_text(ruling)) + '\n';
    }

    void count_and_print(const Verdict& verdict) {
        ++total_;
        errors_ += verdict.has_error;
        std::cout << verdict.text;
    }

    const RefereeCommand& settings_;
    std::uint64_t total_ = 0;
    std::uint64_t errors_ = 0;
};

}  // namespace

Status RefereeCommand::run() const {
    Referee referee(*this);
    if (!pgn_file && !epd_file) return referee.check_arguments();

    auto input = NamedInput::open(pgn_file ? *pgn_file : *epd_file);
    if (!input) return input.error();
    if (pgn_file) {
        if (Status read = referee.check_games(*input); !read) return read;
    } else {
        referee.check_positions(input->stream());
    }
    return referee.final_status(input->name(), pgn_file ? "games" : "positions");
}

}  // namespace buddhichal::cli
