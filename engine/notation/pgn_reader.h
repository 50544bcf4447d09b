#pragma once

#include <cstddef>
#include <istream>
#include <optional>
#include <string>

#include "base/result.h"
#include "notation/pgn_game.h"
#include "notation/pgn_lexer.h"

namespace buddhichal::notation {

struct PgnFault {
    std::size_t line = 0;
    std::string reason;
    /// The word that could not be played, if that is the fault and it stands in the main line.
    std::string move_text{};
};

struct PgnEntry {
    PgnGame game{};  ///< With a fault, what was read before it.
    std::size_t first_line = 0;
    std::optional<PgnFault> fault{};
};

/// Reads games one at a time, and holds no more than one in memory. A bad game does not affect the next.
class PgnReader {
public:
    static constexpr int deepest_variation = 100;
    static constexpr std::size_t most_tags = 500;

    explicit PgnReader(std::istream& input) : lexer_(input), token_(lexer_.next()) {}

    std::optional<PgnEntry> next();

private:
    Status read_tags(PgnGame& game);
    Status read_line(PgnLine& line, Position position, int depth);
    Status read_word(PgnLine& line, Position& position, Position& previous);
    Status read_variation(PgnLine& line, const Position& start, int depth);
    void read_ending(PgnGame& game);
    void skip_rest_of_game();
    bool starts_next_game() const;
    void advance();

    PgnLexer lexer_;
    PgnToken token_;
    std::size_t game_size_ = 0;
    bool is_in_movetext_ = false;
    bool is_past_first_move_ = false;
    std::string refused_move_;
    std::optional<std::size_t> unclosed_line_;  ///< Where a variation opens that never closes.
};

}  // namespace buddhichal::notation
