#pragma once

#include <optional>
#include <string>
#include <vector>

#include "chess/rules/arbiter.h"

namespace buddhichal::cli {

struct RefereeCommand {
    std::optional<rules::RuleSet> rules;
    bool writes_json = false;
    bool reports_every_ply = false;
    std::optional<std::string> fen;
    std::vector<std::string> moves;
    std::optional<std::string> pgn_file;
    std::optional<std::string> epd_file;

    Status run() const;
};

}  // namespace buddhichal::cli
