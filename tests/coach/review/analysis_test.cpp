#include "coach/review/analysis.h"

#include "base/bytes.h"
#include "chess/notation/move_text.h"
#include "coach/review/review_support.h"
#include "support/catch.h"
#include "support/pgn.h"

namespace buddhichal::review {
namespace {

using test::pgn_game_of;

TEST_CASE("The analysis reports its progress, and can be stopped", "[review]") {
    search::Signals signals;
    std::size_t reached = 0;
    const auto stop_at_three = [&](std::size_t done, std::size_t total) {
        CHECK(total == 8);
        reached = done;
        if (done == 3) signals.stop();
    };
    CHECK_FALSE(analyse_game(pgn_game_of(scholars_mate), **player::Player::create(), 1000, signals, stop_at_three));
    CHECK(reached == 3);
}

TEST_CASE("The analysis of a fixed game changes only together with its version", "[review]") {
    const auto game = pgn_game_of(
        "1. e4 e5 2. Nf3 d6 3. Bc4 h6 4. d4 Bg4 5. dxe5 Bxf3 6. Qxf3 Qe7 7. Qb3 b6 8. Bd5 c6 9. Bxf7+ Qxf7 10. e6 Qc7");
    // The cache is keyed by the network too, so a new built-in network needs no new version.
    const auto player = player::Player::create();
    REQUIRE((*player)->set_network_file(BUDDHICHAL_FIXTURES "/version-4.net"));
    const auto analysis = analyse_game(game, **player, 20'000);
    REQUIRE(analysis);
    std::string text;
    for (const PlyAnalysis& ply : *analysis) {
        text += fmt::format(";{} {}", to_text(ply.evaluation), ply.probes.size());
        for (const Move move : ply.line) text += to_text(move, true);
    }
    INFO("If the checksum has changed, raise analysis_version, and write both new values here.");
    CHECK(fmt::format("{} {:016x}", analysis_version, checksum(text)) == "5 cd4d0dc1d9387cd4");
}

TEST_CASE("The last move can be analysed alone, with the earlier moves as its history", "[review]") {
    const auto player = player::Player::create();
    const auto game = pgn_game_of(R"([FEN "6k1/6p1/8/8/8/8/6PP/3Q2K1 b"] Kh8 Qd2 Kg8 Qd1 Kh8 Qd2 Kg8 Qd1)");
    const auto analysis = analyse_last_move(game, **player, 5000);
    REQUIRE(analysis);
    const Review review = review_of(game, *analysis);
    CHECK(analysis->at(6).line.empty());
    CHECK(review.moves.at(7).mark == Mark::Blunder);
    CHECK_FALSE(analyse_last_move({}, **player));
}

}  // namespace
}  // namespace buddhichal::review
