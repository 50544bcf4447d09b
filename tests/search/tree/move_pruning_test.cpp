#include "search/tree/move_pruning.h"

#include "search/ordering/see.h"
#include "search/search_support.h"
#include "support/catch.h"
#include "support/chess.h"

namespace buddhichal::search {
namespace {

using namespace test;

TEST_CASE("Move pruning does not hide a quiet check that follows a sacrifice", "[tree]") {
    const SearchOutcome outcome = run_tree_search("2rr3k/pp3pp1/1nnqbN1p/3pN3/2pP4/2P3Q1/PPB4P/R4RK1 w", 100'000);
    CHECK(outcome.move() == "g3g6");
    CHECK(outcome.line().score == ReportedScore(MateIn{2}));
}

/// A non-PV node at depth 1, with a static evaluation of 0, whose first move scored -2000.
struct NodeAfterFirstMove {
    NodeAfterFirstMove(std::string_view fen, Score alpha)
        : node(entry, 1, 1, Window::null_window(alpha), NodeType::All) {
        entry.position = position_of(fen);
        entry.static_eval = 0;
        node.move_count = 2;
        node.best_score = -2000;
    }

    Pruning prune(std::string_view text) {
        const Move move = move_of(entry.position, text);
        return prune_move(node, {move, !entry.position.is_noisy(move), false, 0});
    }

    StackEntry entry;
    Node node;
};

TEST_CASE("Futility pruning raises the best score to the pruned move's estimate", "[tree]") {
    NodeAfterFirstMove searched("4k3/8/8/3p4/8/8/8/3RK3 w", 1000);
    CHECK(searched.prune(GENERATE("d1d2", "d1d5")) != Pruning::None);
    CHECK(searched.node.best_score > searched.entry.static_eval);
    CHECK(searched.node.best_score <= searched.node.window.alpha);
}

TEST_CASE("Futility pruning values a capture on the evaluation's scale", "[tree]") {
    const std::string_view free_queen = "4k3/8/8/3q4/8/8/8/3RK3 w";
    const Score gain = material_to_eval(tuned::see_queen_value);
    CHECK(NodeAfterFirstMove(free_queen, gain).prune("d1d5") == Pruning::None);
    CHECK(NodeAfterFirstMove(free_queen, 2 * gain).prune("d1d5") == Pruning::Skip);
}

}  // namespace
}  // namespace buddhichal::search
