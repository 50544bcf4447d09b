#pragma once

#include <optional>
#include <string>
#include <vector>

#include "chess/pgn/pgn_game.h"

namespace buddhichal::notation {

struct PgnError {
    std::size_t line = 0;
    std::string reason;
    /// The offending word, if the error is a main-line move that could not be played.
    std::string move_text{};
    /// An error in a variation or at the very end of the game is not fatal: the game stays usable, and the error is
    /// also listed as a warning.
    bool is_fatal = false;
};

struct PgnWarning {
    std::size_t line = 0;
    std::string text;
};

/// A game read from a file, with its diagnostics.
struct PgnEntry {
    PgnGame game{};  ///< After an error, this holds the part of the game that could be read.
    std::size_t first_line = 0;
    std::optional<PgnError> error{};
    std::vector<PgnWarning> warnings{};

    bool is_usable() const { return !error || !error->is_fatal; }
    bool has_diagnostics() const { return error || !warnings.empty(); }

    void warn(std::size_t line, std::string text) {
        constexpr std::size_t max_warnings = 20;
        if (warnings.size() < max_warnings) warnings.push_back({line, std::move(text)});
    }

    /// Records a fatal error.
    void reject(PgnError cause) {
        error = std::move(cause);
        error->is_fatal = true;
    }
};

}  // namespace buddhichal::notation
