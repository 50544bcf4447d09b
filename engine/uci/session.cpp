#include "uci/session.h"

#include "base/system/thread.h"
#include "base/text/line_reader.h"
#include "uci/inbox.h"
#include "uci/interpreter.h"

namespace buddhichal::uci {

void run_session(player::Player& player, std::istream& input, std::ostream& stream, Clock clock) {
    Output output(stream);
    Inbox inbox(output, clock);
    Interpreter interpreter(player, output, clock);
    const Thread worker([&] {
        while (const auto task = inbox.take()) interpreter.carry_out(*task);
    });

    bool is_quit = false;
    LineReader lines(input, longest_line);
    while (const auto line = lines.next()) {
        auto command = parse_command(*line);
        is_quit = command && command->verb == Verb::Quit;
        if (is_quit) break;
        if (command) inbox.receive(std::move(*command));
    }
    inbox.close(is_quit);
}

}  // namespace buddhichal::uci
