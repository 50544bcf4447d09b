#include "search/prior/move_prior.h"

#include <cmath>

#include "chess/movegen/legal_moves.h"
#include "search/prior/square_sums.h"
#include "search/prior/x_rays.h"
#include "support/catch.h"
#include "support/chess.h"

namespace buddhichal::search::prior {
namespace {

using namespace test;

RatedMoves rated_in(const Position& position) {
    RatedMoves moves;
    rate_quiet_moves(position, AttackMaps(position.board()), moves);
    return moves;
}

int surprise_of(std::string_view fen, std::string_view text) {
    const Position position = position_of(fen);
    const RatedMoves moves = rated_in(position);
    const RatedMove* const found = std::ranges::find(moves, move_of(position, text), &RatedMove::move);
    REQUIRE(found != moves.end());
    return found->surprise;
}

void check_covers_quiet_moves(const Position& position) {
    MoveList quiet;
    for_each_move<MoveSet::Quiet>(position, [&](Move move, PieceType /*mover*/) { quiet.push_back(move); });
    MoveList rated;
    double chances = 0;
    for (const auto [move, surprise] : rated_in(position)) {
        rated.push_back(move);
        chances += std::exp2(-surprise / double{one_bit});
    }
    REQUIRE(std::ranges::is_permutation(rated, quiet));
    // Each of the two straight lines may be off by 6%.
    if (!quiet.empty()) REQUIRE(std::abs(chances - 1) < 0.07);
}

TEST_CASE("The prior rates each quiet move once, and their chances add up to one", "[search]") {
    for_random_moves(
        15, [](const Position& position, Move /*played*/, int /*ply*/) { check_covers_quiet_moves(position); });
    check_covers_quiet_moves(position_of("r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R b KQkq -"));
    check_covers_quiet_moves(position_of("4k3/8/8/8/8/8/8/1R3KR1 w GB -"));
    check_covers_quiet_moves(position_of("4k3/8/8/8/q6K/8/2P1P3/8 w"));
    check_covers_quiet_moves(position_of("R6R/3Q4/1Q4Q1/4Q3/2Q4Q/Q4Q2/pp1Q4/kBNN1KB1 w"));
    check_covers_quiet_moves(position_of("7k/5Q2/8/8/8/8/8/K7 b"));
}

TEST_CASE("The prior sees a position as it sees its mirror images", "[search]") {
    const int surprise = surprise_of("r4rk1/pp3ppp/2n1b3/3p4/1b1N4/2N1P3/PP2BPPP/2R2RK1 w", "d4b5");
    CHECK(surprise_of("2r2rk1/pp2bppp/2n1p3/1B1n4/3P4/2N1B3/PP3PPP/R4RK1 b", "d5b4") == surprise);
    CHECK(surprise_of("1kr4r/ppp3pp/3b1n2/4p3/4N1b1/3P1N2/PPPB2PP/1KR2R2 w", "e4g5") == surprise);
}

TEST_CASE("The prior expects an attacked piece to flee, and to a safe square", "[search]") {
    const std::string_view knight_under_a_pawn = "r4rk1/p4ppp/4p3/4b3/1p6/2N5/PP3PPP/R4RK1 w";
    CHECK(surprise_of(knight_under_a_pawn, "c3e4") + 2 * one_bit < surprise_of(knight_under_a_pawn, "c3d5"));
    CHECK(surprise_of(knight_under_a_pawn, "c3e4") + 2 * one_bit < surprise_of(knight_under_a_pawn, "h2h3"));
}

TEST_CASE("The prior expects a fork", "[search]") {
    const Position position = position_of("r3k3/pp3ppp/8/3N4/8/8/PP3PPP/6K1 w");
    CHECK(std::ranges::min(rated_in(position), {}, &RatedMove::surprise).move == move_of(position, "d5c7"));
}

TEST_CASE("X-rays tell what a piece hides from each side's sliders", "[search]") {
    const Position position = position_of("4k3/8/8/b7/4N3/2P5/3Q4/4R1K1 w");
    const AttackMaps maps(position.board());
    const XRays ours(position.board(), maps, Color::White);
    CHECK(ours.hiding_king == bit(Square::E4));
    CHECK(ours.hiding_prey == (bit(Square::E4) | bit(Square::C3)));

    const XRays theirs(position.board(), maps, Color::Black);
    CHECK(theirs.behind == bit(Square::D2));
    CHECK(theirs.hiding_prey == bit(Square::C3));
    CHECK(theirs.hiding_king == 0);
}

TEST_CASE("Square sums add the worth of each set that holds the square", "[search]") {
    const SquareSums sums = SquareSums().add(light_squares).add(rank_squares(7), 200).add(file_squares(2), 6);
    for (const Square square : SquaresOf(all_squares)) {
        REQUIRE(sums.at(square) ==
                contains(light_squares, square) + 200 * (rank_of(square) == 7) + 6 * (file_of(square) == 2));
    }
}

}  // namespace
}  // namespace buddhichal::search::prior
