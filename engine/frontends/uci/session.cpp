#include "frontends/uci/session.h"

#include "base/system/thread.h"
#include "base/text/line_reader.h"
#include "frontends/uci/command_queue.h"
#include "frontends/uci/interpreter.h"

namespace buddhichal::uci {
namespace {

/// Reads commands into the queue. Returns the `quit` or `play` command that ended the session, or nothing at the end of
/// the input.
std::optional<Command> read_commands(std::istream& input, CommandQueue& queue, Output& output) {
    LineReader lines(input, max_line_length);
    while (const auto line = lines.next()) {
        output.log_received(line->text);
        auto command = parse_command(*line);
        if (command && (command->verb == Verb::Quit || command->verb == Verb::Play)) return command;
        if (command) queue.receive(std::move(*command));
    }
    return std::nullopt;
}

}  // namespace

std::optional<std::string> run_session(player::Player& player, std::istream& input, std::ostream& stream, Clock clock) {
    Output output(stream);
    CommandQueue queue(output, clock);
    Interpreter interpreter(player, output, clock);
    const Thread worker([&] {
        while (const auto queued = queue.take()) interpreter.execute(*queued);
    });

    try {
        const auto last = read_commands(input, queue, output);
        queue.close(last.has_value());
        return last && last->verb == Verb::Play ? std::optional(last->arguments.value_or("")) : std::nullopt;
    } catch (const std::exception&) {
        queue.close(true);  // Otherwise joining the worker would block forever.
        throw;
    }
}

}  // namespace buddhichal::uci
