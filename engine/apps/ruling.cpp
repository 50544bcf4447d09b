#include "apps/ruling.h"

#include <algorithm>

#include <nlohmann/json.hpp>

#include "chess/fen.h"
#include "game/words.h"
#include "notation/san.h"
#include "table/record.h"

namespace buddhichal::apps {
namespace {

/// The moves that bring that claim about, in standard notation.
std::vector<std::string> claiming_moves(const game::Game& game, const std::vector<game::Claim>& claims,
                                        game::Ending ending) {
    std::vector<std::string> moves;
    for (const game::Claim& claim : claims) {
        if (claim.ending == ending && claim.move) moves.push_back(notation::to_san(game.position(), claim.move));
    }
    std::ranges::sort(moves);
    return moves;
}

bool holds_without_move(const std::vector<game::Claim>& claims, game::Ending ending) {
    return std::ranges::find(claims, game::Claim{ending}) != claims.end();
}

constexpr std::array claimable_endings{game::Ending::Repetition, game::Ending::MoveCount};

std::string describe_state(const game::Game& game) {
    if (game.outcome()) return fmt::format("{} {}", to_text(table::result_of(game)), game::describe_outcome(game));
    const std::string_view mover = name_of(game.side_to_move());
    std::string text = fmt::format("* {} is to move{}.", mover, game.position().in_check() ? ", and is in check" : "");
    const auto claims = game.claims();
    for (const game::Ending ending : claimable_endings) {
        const auto moves = claiming_moves(game, claims, ending);
        const bool holds = holds_without_move(claims, ending);
        if (!holds && moves.empty()) continue;
        text += fmt::format(" {} may claim a draw by {}{}.", mover,
                            ending == game::Ending::Repetition ? "repetition" : "the fifty-move rule",
                            holds ? "" : " with " + game::listed(moves, "or"));
    }
    return text;
}

}  // namespace

std::string to_text(const Ruling& ruling) {
    const game::Game& game = ruling.game;
    if (ruling.illegal_move) {
        return fmt::format("{}'s move {}, {}, is illegal. {}", name_of(game.side_to_move()),
                           game.position().move_number(), quote(*ruling.illegal_move), ruling.fault.value_or(""));
    }
    if (ruling.fault) return "It cannot be read: " + *ruling.fault;
    std::string text = describe_state(game);
    if (ruling.recorded_result != notation::PgnResult::Unknown && ruling.recorded_result != table::result_of(game)) {
        text += fmt::format(" The result is given as {}.", to_text(ruling.recorded_result));
    }
    return text;
}

std::string to_json(const Ruling& ruling) {
    using Json = nlohmann::ordered_json;
    const game::Game& game = ruling.game;
    Json json{{"result", to_text(table::result_of(game))},
              {"reason", game.outcome() ? to_text(game.outcome()->ending) : "none"},
              {"claims", Json::array()},
              {"claiming_moves", Json::object()}};
    const auto claims = game.claims();
    for (const game::Ending ending : claimable_endings) {
        const auto moves = claiming_moves(game, claims, ending);
        if (holds_without_move(claims, ending) || !moves.empty()) json["claims"].push_back(to_text(ending));
        if (!moves.empty()) json["claiming_moves"][std::string(to_text(ending))] = moves;
    }
    if (ruling.has_position) {
        std::vector<std::string> moves;
        for (const Move move : legal_moves(game.position())) moves.push_back(notation::to_san(game.position(), move));
        std::ranges::sort(moves);
        json["fen"] = to_fen(game.position());
        json["plies"] = game.moves().size();
        json["check"] = game.position().in_check();
        json["legal_moves"] = moves;
    }
    if (ruling.illegal_move) json["illegal_move"] = to_utf8(*ruling.illegal_move);
    if (ruling.fault) json["error"] = *ruling.fault;
    return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

}  // namespace buddhichal::apps
