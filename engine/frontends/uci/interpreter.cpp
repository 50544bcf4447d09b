#include "frontends/uci/interpreter.h"

#include <algorithm>

#include "base/version.h"
#include "chess/notation/move_text.h"
#include "chess/perft/perft.h"
#include "frontends/uci/position_command.h"
#include "search/common/tuning.h"

namespace buddhichal::uci {

Interpreter::Interpreter(player::Player& player, Output& output, Clock clock)
    : player_(player), output_(output), clock_(clock), last_bestmove_time_(clock()) {
    add_options();
    add_playing_options(options_, player_, strength_options_,
                        [this](const std::string& note) { output_.send_info_string(note); });
}

void Interpreter::add_options() {
    options_.add_spin("Hash", player::Player::default_hash_megabytes, {1, 1 << 20},
                      [this](int megabytes) { return player_.set_hash_megabytes(megabytes); });
    options_.add_spin("Threads", 1, {1, 1024}, [this](int count) { return player_.set_thread_count(count); });
    options_.add_button("Clear Hash", [this] { player_.clear(); });
    options_.add_spin("MultiPV", multi_pv_, {1, 256}, [this](int count) {
        multi_pv_ = count;
        return success;
    });
    // This option has no effect. It only tells the GUI that `go ponder` is supported.
    options_.add_check("Ponder", false, [](bool /*on*/) { return success; });
    options_.add_spin("Move Overhead", static_cast<int>(move_overhead_.count()), {0, 10'000}, [this](int milliseconds) {
        move_overhead_ = Milliseconds(milliseconds);
        return success;
    });
    options_.add_check("UCI_Chess960", output_format_.chess960, [this](bool on) {
        output_format_.chess960 = on;
        return success;
    });
    options_.add_check("UCI_ShowWDL", output_format_.shows_wdl, [this](bool on) {
        output_format_.shows_wdl = on;
        return success;
    });
    options_.add_string("Debug Log File", [this](const std::string& path) { return output_.set_log_file(path); });
    options_.add_string("EvalFile", [this](const std::string& path) { return player_.set_network_file(path); });
    options_.add_string("SyzygyPath", [this](const std::string& folders) {
        syzygy::Tablebases& tables = player_.tablebases();
        const int before = tables.max_cardinality();
        Status opened = tables.open(folders);
        if (tables.is_open() && tables.max_cardinality() != before)
            output_.send_info_string(fmt::format("found tablebases of up to {} pieces", tables.max_cardinality()));
        return opened;
    });
    constexpr int max_pieces = syzygy::Tablebases::max_pieces;
    options_.add_spin("SyzygyProbeLimit", max_pieces, {0, max_pieces}, [this](int pieces) {
        player_.tablebases().set_piece_limit(pieces);
        return success;
    });
    for (const search::Tunable& tunable : search::tunables()) {
        options_.add_spin(std::string(tunable.name), *tunable.value, {tunable.min, tunable.max}, [tunable](int value) {
            *tunable.value = value;
            return success;
        });
    }
}

void Interpreter::execute(const QueuedCommand& queued) {
    const auto& [verb, arguments] = queued.command;
    Status status = success;
    if (verb == Verb::Go) {
        go(*queued.pending);
    } else if (verb == Verb::Position) {
        status = set_position(arguments);
    } else {
        status = arguments ? execute_simple(verb, *arguments) : arguments.error();
    }
    if (!status) output_.send_info_string(status.error().message);
}

Status Interpreter::execute_simple(Verb verb, std::string_view arguments) {
    if ((verb == Verb::Display || verb == Verb::Evaluate) && !position_history_) return position_history_.error();
    switch (verb) {
    case Verb::Uci:
        output_.send(fmt::format("id name Buddhichal {}\nid author the Buddhichal authors\n{}uciok", version(),
                                 options_.option_lines()));
        break;
    case Verb::IsReady: output_.send("readyok"); break;
    case Verb::SetOption: return options_.set(arguments);
    case Verb::NewGame: player_.clear(); break;
    case Verb::Display: output_.send(describe_position(position_history_->position())); break;
    case Verb::Evaluate: output_.send(describe_evaluation(position_history_->position(), player_.network())); break;
    case Verb::Help: output_.send(help_text()); break;
    case Verb::Play: return fail("play needs a terminal");
    default: break;  // `debug` and `register` are accepted, but have no effect.
    }
    return success;
}

Status Interpreter::set_position(const Result<std::string>& arguments) {
    const Variant variant = output_format_.chess960 ? Variant::Chess960 : Variant::Standard;
    auto command = arguments ? parse_position(*arguments, variant) : arguments.error();
    if (!command) {
        position_history_ = fail("position refused: {}", command.error().message);
        return position_history_.error();
    }
    for (const std::string& note : command->notes) output_.send_info_string(note);
    position_history_ = std::move(command->position_history);
    return success;
}

void Interpreter::go(PendingGo& pending) {
    for (const std::string& warning : pending.go.warnings) output_.send_info_string(warning);
    std::string final_line;
    if (!position_history_) {
        output_.send_info_string(position_history_.error().message);
        pending.signals.wait_for_stop_or_ponder_hit();
        final_line = best_move_line({}, output_format_);
    } else if (pending.go.perft_depth) {
        final_line = run_perft(*pending.go.perft_depth, pending.signals);
    } else {
        final_line = best_move_line(think(pending), output_format());
    }
    // The search is marked as stopped before `bestmove` is sent, so that the GUI's next `isready` is queued behind
    // earlier commands instead of being answered immediately.
    pending.signals.stop();
    last_bestmove_time_ = clock_();
    output_.send(final_line);
}

search::SearchResult Interpreter::think(const PendingGo& pending) {
    std::vector<std::string> warnings;
    // The GUI's clock started when it sent `go`, or, if the command was queued behind a search, when that search ended.
    search::Request request{.position_history = *position_history_,
                            .limits = pending.go.limits_for(position_history_->position().side_to_move(), warnings),
                            .searchmoves = legal_search_moves(pending.go, warnings),
                            .multi_pv = multi_pv_,
                            .start = std::max(pending.arrival, last_bestmove_time_)};
    request.limits.overhead = move_overhead_;
    for (const std::string& warning : warnings) output_.send_info_string(warning);

    return player_.think(
        std::move(request), pending.signals,
        [this](const search::Report& report) { output_.send(info_lines(report, output_format())); },
        [this](const Error& error) { output_.send_info_string(error.message); });
}

std::string Interpreter::run_perft(int depth, const search::Signals& signals) {
    const auto total = perft(position_history_->position(), depth, {.stop = &signals.stopped()},
                             [this](Move move, std::uint64_t nodes) {
                                 output_.send(fmt::format("{}: {}", to_text(move, output_format().chess960), nodes));
                             });
    return total ? fmt::format("\nNodes searched: {}", *total) : "info string " + total.error().message;
}

std::vector<Move> Interpreter::legal_search_moves(const GoCommand& go, std::vector<std::string>& warnings) const {
    std::vector<Move> moves;
    for (const std::string& text : go.search_moves) {
        if (const auto move = parse_move(position_history_->position(), text)) {
            moves.push_back(*move);
        } else {
            warnings.push_back("ignored in searchmoves: " + move.error().message);
        }
    }
    return moves;
}

OutputFormat Interpreter::output_format() const {
    return {output_format_.chess960 || position_history_->position().is_chess960(), output_format_.shows_wdl};
}

}  // namespace buddhichal::uci
