#pragma once

#include <optional>
#include <string>
#include <vector>

#include "game/arbiter.h"

namespace buddhichal::apps {

struct RefereeCommand {
    game::RuleSet rules = game::RuleSet::Table;
    bool writes_json = false;
    bool rules_on_every_ply = false;
    std::optional<std::string> fen;
    std::vector<std::string> moves;
    std::optional<std::string> pgn_file;
    std::optional<std::string> epd_file;

    Status run() const;
};

}  // namespace buddhichal::apps
