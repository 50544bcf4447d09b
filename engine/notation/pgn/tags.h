#pragma once

#include <optional>
#include <string_view>

#include "notation/pgn_game.h"

namespace buddhichal::notation {

struct WrittenTag {
    PgnTag tag;
    std::size_t length;
    bool is_quoted;  ///< Otherwise it may as well be a remark in square brackets.
};

/// The tag that starts the text. Its value may be in any quotation marks, or in none.
std::optional<WrittenTag> leading_tag(std::string_view text);

}  // namespace buddhichal::notation
