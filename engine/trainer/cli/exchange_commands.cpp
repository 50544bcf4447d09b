#include "trainer/cli/exchange_commands.h"

#include <iostream>
#include <map>

#include "chess/notation/fen.h"
#include "frontends/console/console.h"
#include "frontends/console/pgn_input.h"
#include "trainer/datagen/game_file.h"
#include "trainer/datagen/scored_pgn.h"
#include "trainer/datagen/trainable.h"
#include "trainer/nnue/shared_network.h"

namespace buddhichal::cli {
namespace {

Status import_games(const std::vector<std::string>& pgn_files, const nnue::WdlModel& model, const Path& output) {
    auto writer = trainer::GameWriter::open(output);
    if (!writer) return writer.error();

    std::uint64_t games = 0;
    std::uint64_t positions = 0;
    std::map<std::string, std::uint64_t> skipped;
    Status written = success;
    const auto import_game = [&](const notation::PgnGame& game) {
        if (const auto record = trainer::to_game_record(game, model)) {
            ++games;
            positions += trainer::count_trainable(*record);
            written = writer->append(*record);
        } else {
            ++skipped[record.error().message];
        }
        return static_cast<bool>(written);
    };
    for (const std::string& path : pgn_files) {
        const auto counts = read_pgn_games(path, import_game);
        if (!counts) return counts.error();
        if (!written) return written;
    }
    for (const auto& [reason, number] : skipped) std::cerr << fmt::format("games left out, {}: {}\n", reason, number);
    if (games == 0) return fail("no game could be imported");
    print_line(fmt::format("{} games, {} positions", games, positions));
    return success;
}

}  // namespace

Status ImportCommand::run() const {
    // Appending to an existing file would duplicate its games if the command were repeated.
    if (exists(Path(output))) return fail("{} exists: choose another name", quote_path(output));
    const auto opened = trainer::load_shared_network(network);
    if (!opened) return opened.error();
    const auto temp_file = create_temp_file_for(output);
    if (!temp_file) return temp_file.error();
    Status imported = import_games(pgn_files, is_unscaled ? nnue::WdlModel() : (*opened)->wdl, *temp_file);
    if (imported) imported = commit_temp_file(*temp_file, output);
    if (!imported) std::filesystem::remove(*temp_file);
    return imported;
}

Status ExportCommand::run() const {
    for (const std::string& path : games_files) {
        const auto summary = trainer::read_games(path, [](const trainer::GameRecord& game) {
            game.replay([&](const Position& position, std::size_t ply) {
                if (!trainer::is_trainable(position, game.moves[ply])) return;
                const int score = game.moves[ply].score;
                std::cout << fmt::format("{} | {} | {:.1f}\n", to_fen(position),
                                         position.side_to_move() == Color::White ? score : -score,
                                         index_of(game.result) / 2.0);
            });
        });
        if (!summary) return summary.error();
        if (summary->valid_bytes < std::filesystem::file_size(Path(path))) {
            std::cerr << fmt::format("{} ends in the middle of a game, which is left out\n", quote_path(path));
        }
    }
    return success;
}

}  // namespace buddhichal::cli
