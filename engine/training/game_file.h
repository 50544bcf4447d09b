#pragma once

#include <cstdint>
#include <functional>

#include "base/files.h"
#include "base/result.h"
#include "training/game_record.h"

namespace buddhichal::training {

struct GameFileSummary {
    std::uint64_t games = 0;
    std::uint64_t whole_bytes = 0;  ///< Up to the end of the last whole game.
};

/// Streams the games of a file, whose layout is described in docs/formats.md. A last game that was
/// only partly written is passed over. Any other damage is an error.
Result<GameFileSummary> read_games(const Path& path, const std::function<void(const GameRecord&)>& visit);

/// Appends whole games, so that being killed loses none that was finished.
class GameWriter {
public:
    /// Creates the file, or shows `visit` the games that it already holds and goes on after them.
    static Result<GameWriter> open(const Path& path, const std::function<void(const GameRecord&)>& visit);

    Status append(const GameRecord& game);

private:
    explicit GameWriter(AppendFile file) : file_(std::move(file)) {}

    AppendFile file_;
};

}  // namespace buddhichal::training
