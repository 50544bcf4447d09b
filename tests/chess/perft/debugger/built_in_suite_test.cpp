#include "chess/perft/debugger/built_in_suite.h"

#include "support/catch.h"

namespace buddhichal {
namespace {

TEST_CASE("The built-in suite tests every kind of move for both colours", "[debugger][long]") {
    ByColor<int> castles{};
    ByColor<int> en_passants{};
    ByColor<int> promotions{};
    for (const DebugCase& entry : built_in_suite(false)) {
        const Position& position = entry.sequence.position();
        REQUIRE_FALSE(position.is_chess960());
        for (const Move move : legal_moves(position)) {
            castles[position.side_to_move()] += move.is_castling();
            en_passants[position.side_to_move()] += move.is_en_passant();
            promotions[position.side_to_move()] += move.is_promotion();
        }
    }
    for (const Color color : colors) CHECK((castles[color] > 0 && en_passants[color] > 0 && promotions[color] > 0));
}

}  // namespace
}  // namespace buddhichal
