#include "frontends/cli/engine_commands.h"

#include <unistd.h>

#include <iostream>

#include "base/version.h"
#include "frontends/cli/option_values.h"
#include "frontends/console/console.h"
#include "frontends/uci/session.h"

namespace buddhichal::cli {

Status BenchCommand::run() const {
    const auto player = create_player(hash_megabytes, threads);
    if (!player) return player.error();

    const auto result = player::run_bench(**player, depth, [](std::string_view fen, std::uint64_t nodes) {
        print_line(fmt::format("{:>10}  {}", nodes, fen));
    });
    print_line(fmt::format("{} nodes {} nps", result.nodes, per_second(result.nodes, result.seconds)));
    return success;
}

Result<std::optional<std::string>> UciCommand::run() const {
    const auto player = player::Player::create();
    if (!player) return player.error();
    if (Status set = (*player)->set_strength(strength); !set) return set.error();

    std::ios::sync_with_stdio(false);
    if (isatty(STDIN_FILENO) != 0)
        print_line(fmt::format("Buddhichal {}. Type play for a game, or help for the commands.", version()));
    auto play_arguments = uci::run_session(**player, std::cin, std::cout);
    if (play_arguments == "" && !(*player)->strength().is_full())
        play_arguments = "--level " + to_text((*player)->strength());
    return play_arguments;
}

}  // namespace buddhichal::cli
