#include "search/tree/transposition_table.h"

#include "eval/nnue/accumulator.h"
#include "support/catch.h"
#include "support/chess.h"

namespace buddhichal::search {
namespace {

using namespace test;

TEST_CASE("The TT returns what was stored, with mate scores adjusted to the new ply", "[tree]") {
    TranspositionTable table(1);
    const Move move = Move::normal(Square::E2, Square::E4);
    table.store(1, 4, {move, mate_at(9), -35, 7, Bound::Lower, true});
    table.store(2, 4, {move, mated_at(8), no_score, 0, Bound::Upper, false});

    const TtEntry entry = table.probe(1, 2);
    CHECK((entry.move == move && entry.static_eval == -35 && entry.depth == 7 && entry.bound == Bound::Lower &&
           entry.was_pv));
    CHECK(entry.score == mate_at(7));
    CHECK(table.probe(2, 10).score == mated_at(14));
    CHECK(table.probe(3, 0).bound == Bound::None);

    table.clear();
    CHECK(table.probe(1, 0).bound == Bound::None);
}

TEST_CASE("A tablebase win is decisive but not a mate, and the TT adjusts it to the new ply", "[tree]") {
    const Score win = tablebase_score(syzygy::Wdl::Win, 9);
    CHECK((is_win(win) && is_loss(-win) && !is_mate(win) && !is_decisive(nnue::max_eval + 1000)));
    CHECK(blend_towards_beta(win, 0) == win);

    TranspositionTable table(1);
    table.store(1, 4, {.score = win, .depth = 3, .bound = Bound::Exact});
    CHECK(table.probe(1, 2).score == tablebase_score(syzygy::Wdl::Win, 7));
}

TEST_CASE("A full bucket replaces its shallowest entry, or a deep one that has aged", "[tree]") {
    TranspositionTable table(1);
    const auto store = [&](Key key, int depth) {
        table.store(key, 0, {.score = 0, .depth = depth, .bound = Bound::Lower});
    };
    const auto holds = [&](Key key) { return table.probe(key, 0).bound != Bound::None; };
    store(1, 20);
    store(2, 2);
    store(3, 21);
    store(4, 5);
    CHECK((holds(1) && !holds(2) && holds(3) && holds(4)));

    store(1, 1);
    CHECK(table.probe(1, 0).depth == 20);

    for (int search = 0; search < 10; ++search) table.new_search();
    store(4, 5);
    store(5, 1);
    CHECK((!holds(1) && holds(4) && holds(5)));
}

TEST_CASE("A shallow result updates only the move of a deep entry", "[tree]") {
    TranspositionTable table(1);
    const Move fresh = Move::normal(Square::D2, Square::D4);
    table.store(1, 0, {Move::normal(Square::E2, Square::E4), 30, 5, 12, Bound::Lower, false});
    table.store(1, 0, {fresh, -80, 5, 0, Bound::Exact, false});
    const TtEntry entry = table.probe(1, 0);
    CHECK((entry.depth == 12 && entry.score == 30 && entry.move == fresh));
}

TEST_CASE("A TT that fails to resize keeps its entries", "[tree]") {
    TranspositionTable table(1);
    table.store(1, 0, {.score = 5, .depth = 3, .bound = Bound::Exact});
    CHECK_THAT(error_of(table.resize(std::size_t{1} << 30)), has_text("memory"));
    CHECK(table.probe(1, 0).score == 5);
}

TEST_CASE("Several threads clear the whole TT", "[tree]") {
    TranspositionTable table(70);
    table.share();
    const auto key_at = [](Key part) { return part * (~Key{0} / 100); };
    for (Key part = 0; part <= 100; ++part)
        table.store(key_at(part), 0, {.score = 1, .depth = 1, .bound = Bound::Exact});
    table.clear(2);
    for (Key part = 0; part <= 100; ++part) REQUIRE(table.probe(key_at(part), 0).bound == Bound::None);
}

TEST_CASE("Clearing removes every entry, after few stores or many, and when threads share the TT", "[tree]") {
    TranspositionTable table(1);
    for (const auto& [stores, is_shared] : {std::pair{10, false}, {5000, false}, {10, true}, {10, false}}) {
        if (is_shared) table.share();
        Random keys(1);
        for (int count = 0; count < stores; ++count) table.store(keys.next(), 0, {Move::none(), 5, 5, 3, Bound::Exact});
        table.clear();
        Random same_keys(1);
        for (int count = 0; count < stores; ++count) REQUIRE(table.probe(same_keys.next(), 0).bound == Bound::None);
    }
}

}  // namespace
}  // namespace buddhichal::search
