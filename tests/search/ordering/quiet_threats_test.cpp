#include "search/ordering/quiet_threats.h"

#include "support/catch.h"
#include "support/chess.h"

namespace buddhichal::search {
namespace {

using namespace test;

int bonus_of(std::string_view fen, std::string_view text) {
    const Position position = position_of(fen);
    const Move move = move_of(position, text);
    const AttackMaps maps(position.board());
    return QuietThreats(position, maps.side_attacks[~position.side_to_move()])
        .score_of(move, type_of(position.piece_on(move.from())));
}

TEST_CASE("Escaping a less valuable attacker earns a bonus, and moving into its attack a malus", "[ordering]") {
    const std::string_view knight_facing_pawns = "7k/8/4p3/1p6/8/2N5/8/K7 w";
    CHECK(bonus_of(knight_facing_pawns, "c3d5") == -tuned::threatened_square_malus);
    CHECK(bonus_of(knight_facing_pawns, "c3e2") == 0);
    CHECK(bonus_of("7k/8/8/8/1p6/2N5/8/K7 w", "c3e2") == tuned::threat_escape_bonus);
    CHECK(bonus_of("k7/8/2q5/8/8/8/8/2R3K1 b", "c6d7") == tuned::threat_escape_bonus);
    CHECK(bonus_of("k7/8/2r5/8/8/8/8/2R4K b", "c6d6") == 0);
}

TEST_CASE("A check or an attack on a more valuable piece earns a bonus only from a safe square", "[ordering]") {
    CHECK(bonus_of("7k/8/8/8/8/8/8/KR6 w", "b1b8") == tuned::check_bonus);
    CHECK(bonus_of("7k/q7/8/8/8/8/P7/KR6 w", "b1b8") == 0);
}

TEST_CASE("A pawn move earns a bonus, and more if it attacks a piece, even from an attacked square", "[ordering]") {
    CHECK(bonus_of("7k/8/8/8/8/8/4P3/K7 w", "e2e4") == tuned::pawn_move_bonus);
    for (const char* fen : {"7k/8/8/3n4/8/8/4P3/K7 w", "7k/7b/8/3n4/8/8/4P3/K7 w"})
        CHECK(bonus_of(fen, "e2e4") == tuned::pawn_move_bonus + tuned::threat_creation_bonus);
}

TEST_CASE("An attack on an undefended piece earns a bonus only from a safe square", "[ordering]") {
    CHECK(bonus_of("7k/3p4/8/8/8/8/8/KR6 w", "b1d1") == tuned::loose_piece_attack_bonus);
    CHECK(bonus_of("4k3/3p4/8/8/8/8/8/KR6 w", "b1d1") == 0);
    CHECK(bonus_of("7k/3r4/8/8/8/8/8/KR6 w", "b1d1") == 0);
}

TEST_CASE("A piece is threatened only by a less valuable attacker", "[ordering]") {
    const auto is_threatened = [](std::string_view fen) {
        const Position position = position_of(fen);
        return has_threatened_piece(position, AttackMaps(position.board()));
    };
    CHECK(is_threatened("7k/8/8/8/1p6/2N5/8/K7 w"));
    CHECK(is_threatened("k7/8/2q5/8/8/8/8/2R3K1 b"));
    CHECK_FALSE(is_threatened("7k/8/8/8/1p6/2N5/8/K7 b"));
    CHECK_FALSE(is_threatened("k7/8/2r5/8/8/8/8/2R4K b"));
}

TEST_CASE("Every move to a checking square gives check, and few checks are missed", "[ordering]") {
    int checks = 0;
    int missed = 0;
    for_random_moves(15, [&](const Position& position, Move /*played*/, int /*ply*/) {
        const ByPieceType<Bitboard> checking = checking_squares(position.board());
        for (const Move move : legal_moves(position)) {
            const bool is_direct_check = contains(checking[type_of(position.piece_on(move.from()))], move.to());
            Position next = position;
            next.play(move);
            if (is_direct_check) REQUIRE(next.in_check());
            checks += next.in_check();
            missed += next.in_check() && !is_direct_check;
        }
    });
    CHECK(missed * 4 < checks);
}

}  // namespace
}  // namespace buddhichal::search
