#include "chess/movegen/legal_moves.h"
#include "support/catch.h"
#include "support/chess.h"
#include "training/prior/prior_fit.h"

namespace buddhichal::training {
namespace {

namespace prior = search::prior;

/// Both sides move a knight whenever one has a quiet move.
GameRecord knights_game(Random& random) {
    GameRecord game{Position(), {}};
    for (Position position; game.moves.size() < 30; position.play(game.moves.back().move)) {
        MoveList jumps;
        for_each_move<MoveSet::Quiet>(position, [&](Move move, PieceType mover) {
            if (mover == PieceType::Knight) jumps.push_back(move);
        });
        if (jumps.empty()) break;
        game.moves.push_back({random.pick(jumps), 0});
    }
    return game;
}

TEST_CASE("A fitted prior expects the moves that its games had, in the search's own arithmetic", "[training]") {
    Random random(1);
    PriorFit fit;
    PriorRecord early;
    PriorRecord late;
    for (int game = 0; game < 60; ++game) fit.learn(knights_game(random), game < 2 ? early : late);
    CHECK(late.surprise / static_cast<double>(late.choices) < early.surprise / static_cast<double>(early.choices));

    const Position start;
    prior::RatedMoves moves;
    prior::rate_quiet_moves(start, AttackMaps(start.board()), moves, fit.weights());
    REQUIRE(moves.size() == 20);
    for (const auto [move, surprise] : moves) {
        const bool is_jump = type_of(start.piece_on(move.from())) == PieceType::Knight;
        CHECK(is_jump == (surprise < 4 * prior::one_bit));
    }
}

TEST_CASE("The prior learns from no capture, and from no decided game", "[training]") {
    const Position position = test::position_of("4k3/8/8/3p4/4P3/8/8/4K3 w");
    PriorFit fit;
    PriorRecord record;
    fit.learn({position, {{test::move_of(position, "e4d5"), 0}}}, record);
    fit.learn({position, {{test::move_of(position, "e4e5"), 2000}}}, record);
    CHECK(record.choices == 0);
    CHECK(fit.weights() == prior::Weights{});

    fit.learn({position, {{test::move_of(position, "e4e5"), 0}}}, record);
    CHECK(record.choices == 1);
}

TEST_CASE("The prior's source has a line for each input", "[training]") {
    prior::Weights weights{};
    weights[1][0] = -7;
    const std::string source = to_source(weights);
    CHECK(source.starts_with(std::string(prior_source_heading) + "{},\n{-7,0,0,"));
    CHECK(std::ranges::count(source, '\n') == 1 + prior::input_count);
}

}  // namespace
}  // namespace buddhichal::training
