#include "nnue/motifs.h"
#include "support/catch.h"
#include "support/chess.h"

namespace buddhichal::nnue {
namespace {

using namespace test;
using enum PieceType;
using Inputs = std::vector<Input>;

/// White's motifs of one block, in the order in which they are found.
template <typename Block>
Inputs motifs_in(const Block& block, std::string_view fen) {
    const ByColor<Motifs> motifs = find_motifs(position_of(fen).board());
    Inputs inputs;
    for (const Input input : motifs[Color::White]) {
        if (input >= block.first && input < block.end()) inputs.push_back(input);
    }
    return inputs;
}

TEST_CASE("Mobility leaves out squares that something cheaper attacks", "[nnue]") {
    // A pawn denies the knight b3, and a knight denies the rook h5 and h7.
    CHECK(motifs_in(motif::mobility, "k7/8/5n2/8/2p5/8/8/N3K2R w") ==
          Inputs{motif::mobility(0, 1), motif::mobility(2, 7)});
}

TEST_CASE("Officers are judged by the pawns around them", "[nnue]") {
    constexpr std::string_view fen = "4kb2/p7/3p4/1N1N4/4P3/8/8/R3KB2 w";
    CHECK(motifs_in(motif::outpost, fen) == Inputs{motif::outpost(false, 4, true)});
    CHECK(motifs_in(motif::bishop_colour, fen) == Inputs{motif::bishop_colour(1, false, true)});
    CHECK(motifs_in(motif::rook_file, fen) == Inputs{motif::rook_file(false, true)});
    CHECK(motifs_in(motif::officer_counts, fen) == Inputs{motif::officer_counts(2, 1, 1, 0)});
}

TEST_CASE("A threat names the victim, its cheapest attacker and its defence", "[nnue]") {
    CHECK(motifs_in(motif::threat, "4k3/8/2p5/3n3r/4P3/8/8/3RK2R w") ==
          Inputs{motif::threat(Knight, Pawn, 2, false), motif::threat(Rook, Rook, 0, false)});
    CHECK(motifs_in(motif::threat, "3k4/3b4/8/4N3/8/8/8/3RK3 w") == Inputs{motif::threat(Bishop, Knight, 1, true)});
    CHECK(motifs_in(motif::threat, "4k3/8/8/8/8/8/4p3/4K3 w") == Inputs{motif::threat(Pawn, King, 0, false)});
}

TEST_CASE("A check is safe unless the checking piece could be taken", "[nnue]") {
    CHECK(motifs_in(motif::safe_checks, "6k1/5ppp/8/8/4N3/8/8/R3K3 w") ==
          Inputs{motif::safe_checks(false, false, true, false)});
    CHECK(motifs_in(motif::safe_checks, "5rk1/5ppp/8/3N4/8/8/8/R3K3 w") ==
          Inputs{motif::safe_checks(true, false, false, false)});
}

TEST_CASE("The squares around a king are counted", "[nnue]") {
    constexpr std::string_view fen = "5rk1/5ppp/8/7Q/8/8/8/4K3 w";
    CHECK(motifs_in(motif::weak_squares, fen) == Inputs{motif::weak_squares(1, true)});
    CHECK(motifs_in(motif::flight_squares, fen) == Inputs{motif::flight_squares(1)});
    CHECK(motifs_in(motif::open_lines, fen) == Inputs{motif::open_lines(1)});
}

TEST_CASE("Weak, connected and passed pawns are told apart", "[nnue]") {
    constexpr std::string_view fen = "8/p4k2/8/4P3/P2P4/P7/8/4K3 w";
    CHECK(motifs_in(motif::weak_pawns, fen) == Inputs{motif::weak_pawns(2, 1, 1)});
    CHECK(motifs_in(motif::connected_pawns, fen) == Inputs{motif::connected_pawns(1)});
    CHECK(motifs_in(motif::passed_pawn, fen) ==
          Inputs{motif::passed_pawn(3, 3, false, false), motif::passed_pawn(4, 1, false, true)});
    CHECK(motifs_in(motif::escort, fen) == Inputs{motif::escort(3, 4), motif::escort(4, 5)});
    CHECK(motifs_in(motif::pursuit, fen) == Inputs{motif::pursuit(3, 2), motif::pursuit(4, 1)});
}

TEST_CASE("An x-ray reaches through one piece of either side", "[nnue]") {
    constexpr int rook = 1;
    CHECK(motifs_in(motif::x_ray, "4k3/8/4n3/8/8/8/8/K3R3 w") == Inputs{motif::x_ray(rook, King, false, Knight, 0, 1)});
    CHECK(motifs_in(motif::x_ray, "4k3/8/4n3/3P4/8/8/8/K3R3 w") ==
          Inputs{motif::x_ray(rook, King, false, Knight, 0, 2)});
    CHECK(motifs_in(motif::x_ray, "3qk3/8/8/8/3N4/8/8/K2R4 w") ==
          Inputs{motif::x_ray(rook, Queen, true, Knight, 1, 1)});
    CHECK(motifs_in(motif::x_ray, "4k3/8/4n3/4P3/8/8/8/K3R3 w") ==
          Inputs{motif::x_ray(rook, Knight, true, Pawn, 0, 0)});
}

TEST_CASE("Forks are seen a move ahead", "[nnue]") {
    CHECK(motifs_in(motif::coming_threats, "4k3/8/8/2n1b3/8/4P3/3P4/7K w") ==
          Inputs{motif::coming_threats(2, false, false, false, false)});
    CHECK(motifs_in(motif::coming_threats, "r5k1/8/8/8/8/8/8/3Q3K w") ==
          Inputs{motif::coming_threats(0, false, false, false, true)});
}

TEST_CASE("Loose pieces and weak pawns are targets", "[nnue]") {
    constexpr std::string_view fen = "r5k1/5p2/8/1p6/8/8/8/1R3R1K w";
    CHECK(motifs_in(motif::loose_pieces, fen) == Inputs{motif::loose_pieces(1, 1, 1, 1, false)});
    CHECK(motifs_in(motif::pawn_target, fen) ==
          Inputs{motif::pawn_target(3, false, 0, false), motif::pawn_target(5, true, 1, false)});
}

TEST_CASE("Activity counts an officer's safe squares, and those in the other half", "[nnue]") {
    CHECK(motifs_in(motif::activity, "k7/8/5n2/8/2p5/8/8/N3K2R w") ==
          Inputs{motif::activity(0, 1, 0, 0, false, 0), motif::activity(2, 4, 2, 0, false, 0)});
}

TEST_CASE("It matters whose rook is behind a passed pawn", "[nnue]") {
    CHECK(motifs_in(motif::passer_support, "7k/8/8/P7/8/8/8/R6K w") ==
          Inputs{motif::passer_support(2, 1, 0, true, false, 0)});
    CHECK(motifs_in(motif::passer_support, "7k/8/8/P7/8/8/7K/r7 w") ==
          Inputs{motif::passer_support(2, 2, 0, false, false, 1)});
}

TEST_CASE("Only an ending is described as one", "[nnue]") {
    constexpr std::string_view fen = "4kb2/p7/8/8/8/8/PP6/4KB2 w";
    constexpr int one_bishop = 2;
    CHECK(motifs_in(motif::ending, fen) == Inputs{motif::ending(one_bishop, one_bishop, 2, 3, true)});
    CHECK(motifs_in(motif::king_activity, fen) == Inputs{motif::king_activity(1, 0, 3, 0)});
    CHECK(motifs_in(motif::pawn_span, fen) == Inputs{motif::pawn_span(1, 1, 3)});
    CHECK(motifs_in(motif::ending, kiwipete).empty());
    CHECK(motifs_in(motif::king_activity, kiwipete).empty());
}

TEST_CASE("An imbalance is told by leads", "[nnue]") {
    // Two minor pieces and a pawn for a rook.
    CHECK(motifs_in(motif::imbalance, "r3k3/pp6/8/8/8/8/PPP5/1NB1K3 w") == Inputs{motif::imbalance(2, 3, 0, 1, 1)});
}

TEST_CASE("A shelter is read from the edge inwards, on either wing", "[nnue]") {
    const Inputs expected{motif::shelter(1, 1, 0, 3, 1, true)};
    CHECK(motifs_in(motif::shelter, "3qk3/5pp1/8/8/8/7P/6P1/6K1 w") == expected);
    CHECK(motifs_in(motif::shelter, "3kq3/1pp5/8/8/8/P7/1P6/1K6 w") == expected);
}

TEST_CASE("Pawns from the fourth rank on are described one by one", "[nnue]") {
    CHECK(motifs_in(motif::advanced_pawn, "6k1/8/4p3/P3P3/3P4/8/7P/4K3 w") ==
          Inputs{motif::advanced_pawn(0, 3, 1, false, 1, 1), motif::advanced_pawn(1, 0, 0, false, 2, 0),
                 motif::advanced_pawn(1, 3, 2, true, 1, 2)});
}

TEST_CASE("It matters where a threat and a blow at the king land", "[nnue]") {
    constexpr std::string_view fen = "5rk1/5ppp/8/6NQ/8/8/8/4K3 w";
    constexpr int outwards = 3;
    constexpr int inwards = 4;
    CHECK(motifs_in(motif::threat_square, fen) == Inputs{motif::threat_square(Pawn, Knight, 6, 2, true, true),
                                                         motif::threat_square(Pawn, Knight, 6, 0, true, true)});
    CHECK(motifs_in(motif::king_ring, fen) == Inputs{motif::king_ring(inwards, 2, Knight, true, true, true, true),
                                                     motif::king_ring(outwards, 2, Knight, true, false, true, true)});
}

TEST_CASE("Each check is described by what it would do", "[nnue]") {
    constexpr int knight = 0;
    constexpr int rook = 2;
    constexpr int queen = 3;
    // Mate on the back rank.
    CHECK(motifs_in(motif::check, "6k1/5ppp/8/8/8/8/8/R3K3 w") == Inputs{motif::check(rook, 0, 3, 0, 0, 1, 0, true)});
    // Nc7+ forks the rook, and a pawn takes the knight on f6.
    CHECK(motifs_in(motif::check, "r3k3/6p1/8/3N4/8/8/8/4K3 w") ==
          Inputs{motif::check(knight, 0, 0, 3, 0, 1, 0, true), motif::check(knight, 0, 3, 3, 2, 1, 0, true)});
    // Qxf7+ is only traded, and Qxh7 mates.
    CHECK(motifs_in(motif::check, "5rk1/5ppp/8/6NQ/8/8/8/4K3 w") ==
          Inputs{motif::check(queen, 1, 1, 1, 0, 0, 0, true), motif::check(queen, 1, 2, 0, 0, 0, 0, true)});
}

TEST_CASE("An exchange counts batteries, and knows an overloaded defender", "[nnue]") {
    CHECK(motifs_in(motif::exchange, "3rk3/8/8/3n4/8/8/3R4/3RK3 b") ==
          Inputs{motif::exchange(Knight, Rook, Rook, 2, 0)});
    CHECK(motifs_in(motif::exchange, "7k/8/8/n2r2n1/8/8/8/R1B1K3 b") ==
          Inputs{motif::exchange(Knight, Rook, Rook, 1, 2), motif::exchange(Knight, Bishop, Rook, 1, 2)});
}

TEST_CASE("An attack that is one move away names its victim's escapes", "[nnue]") {
    // Ra1 attacks the knight, whose only squares, b6 and c7, the pawn and the bishop guard.
    CHECK(motifs_in(motif::coming_attack, "n6k/8/7p/2P5/8/6B1/1P5P/1R5K w") ==
          Inputs{motif::coming_attack(2, 0, false, 0, 0, 0)});
}

TEST_CASE("A push counts if it attacks something or nears promotion", "[nnue]") {
    CHECK(motifs_in(motif::pawn_push, "4k3/8/8/P1n1b3/8/4P3/3P4/7K w") ==
          Inputs{motif::pawn_push(1, 3, 2, 1, 1, false), motif::pawn_push(3, 0, 0, 1, 2, false)});
}

TEST_CASE("Tactics are told apart by whose turn it is", "[nnue]") {
    CHECK(motifs_in(motif::check, "6k1/5ppp/8/8/8/8/8/R3K3 b") == Inputs{motif::check(2, 0, 3, 0, 0, 1, 0, false)});
    CHECK(motifs_in(motif::exchange, "3rk3/8/8/3n4/8/8/3R4/3RK3 w").empty());
    CHECK(motifs_in(motif::pawn_push, "4k3/8/8/P1n1b3/8/4P3/3P4/7K b").empty());
}

TEST_CASE("Counts that no game reaches stay inside their blocks", "[nnue]") {
    constexpr std::string_view fen = "7k/6pp/8/PPPPP3/PPPPPPPP/8/NNNN4/QQQ1K3 w";
    CHECK(motifs_in(motif::pawn_count, fen) == Inputs{motif::pawn_count(8)});
    CHECK(motifs_in(motif::officer_counts, fen) == Inputs{motif::officer_counts(2, 0, 0, 1)});
}

}  // namespace
}  // namespace buddhichal::nnue
