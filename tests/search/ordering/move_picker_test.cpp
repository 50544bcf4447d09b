#include "search/ordering/move_picker.h"

#include <algorithm>
#include <array>
#include <memory>
#include <vector>

#include "support/catch.h"
#include "support/chess.h"

namespace buddhichal::search {
namespace {

using namespace test;

TEST_CASE("The move picker returns each legal move once, the TT move first", "[ordering]") {
    const auto history = std::make_unique<History>();
    ContinuationHistories cont_histories;
    cont_histories.fill(history->sentinel_continuations());
    for_random_moves(15, [&](const Position& position, Move tt_move, int ply) {
        const MoveList moves = legal_moves(position);
        const Move killer = ply % 2 == 0 ? moves[ply % moves.size()] : Move::normal(Square::E2, Square::E4);
        const AttackMaps maps(position.board());
        MovePicker picker(position, maps, *history, cont_histories, tt_move, killer);
        MoveList picked;
        while (const Move move = picker.next()) picked.push_back(move);
        REQUIRE(picked[0] == tt_move);
        REQUIRE(std::ranges::is_permutation(picked, moves));
    });
}

TEST_CASE("The move order is good captures, safe checks, threats, moves by history, and bad captures", "[ordering]") {
    const Position position = position_of("4k3/8/4p3/3p4/7n/8/8/3QK2R w");
    const auto history = std::make_unique<History>();
    ContinuationHistories cont_histories;
    cont_histories.fill(history->sentinel_continuations());
    history->update_quiet(position, cont_histories, move_of(position, "d1c1"), 500);

    const AttackMaps maps(position.board());
    MovePicker picker(position, maps, *history, cont_histories, Move::none(), Move::none());
    std::vector<Move> picked;
    while (const Move move = picker.next()) picked.push_back(move);
    CHECK(picked[0] == move_of(position, "h1h4"));
    CHECK(std::ranges::is_permutation(std::array{picked[1], picked[2]},
                                      std::array{move_of(position, "d1a4"), move_of(position, "d1h5")}));
    const auto place_of = [&](std::string_view text) { return std::ranges::find(picked, move_of(position, text)); };
    CHECK(place_of("d1d4") < place_of("d1c1"));
    for (const char* plain : {"d1a1", "d1b1", "d1d2", "e1f1"}) CHECK(place_of("d1c1") < place_of(plain));
    CHECK(picked.back() == move_of(position, "d1d5"));
}

TEST_CASE("A move picker that skips quiet moves still returns the checks, at any stage", "[ordering]") {
    const Position position = position_of("4k3/8/8/8/8/8/8/3QK2R w");
    const AttackMaps maps(position.board());
    const auto history = std::make_unique<History>();
    ContinuationHistories cont_histories;
    cont_histories.fill(history->sentinel_continuations());
    const int picked_before = GENERATE(0, 1, 2, 12);

    MovePicker picker(position, maps, *history, cont_histories, Move::none(), move_of(position, "h1g1"));
    MoveList picked;
    while (picked.size() < picked_before) picked.push_back(picker.next());
    picker.skip_quiet_moves();
    while (const Move move = picker.next()) {
        CHECK(position.after(move).in_check());
        picked.push_back(move);
    }
    for (const Move move : legal_moves(position)) {
        if (position.after(move).in_check()) CHECK(std::ranges::count(picked, move) == 1);
    }
}

}  // namespace
}  // namespace buddhichal::search
