#include "chess/perft/debugger/built_in_suite.h"

#include <array>
#include <string_view>

#include "base/random.h"

namespace buddhichal {
namespace {

struct RuleTest {
    std::string_view topic;
    std::string_view fen;
};

/// Each position has few pieces and one topic, so that a fault in it has few possible causes.
constexpr auto rule_tests = std::to_array<RuleTest>({
    {"pawn steps and captures", "7k/8/8/8/3p4/2p2P2/P1PP3P/7K w"},
    {"pawns on the edge files", "4k3/p7/8/7P/P6p/8/8/4K3 w"},
    {"knights near the edges", "N3k2N/8/8/7N/1N6/8/6N1/N3K2N w"},
    {"bishops", "4k3/8/1p3P2/8/3B4/8/5n1B/B3K3 w"},
    {"rooks", "4k3/8/3p4/7R/R2R1P2/8/3n4/K7 w"},
    {"queens", "k7/8/1p3p2/8/3Q2P1/8/1P3n1Q/4K3 w"},
    {"kings that face each other", "8/8/3k4/8/3K4/8/P7/8 w"},
    {"a king on the edge", "8/p7/8/7K/8/k7/8/8 w"},
    {"a king among defended pieces", "7k/8/8/2p5/3pn3/3K4/2p5/8 w"},
    {"a check by a rook", "4r2k/8/8/1B6/4K3/2N5/R7/8 w"},
    {"a check that can be blocked", "7k/8/8/b7/8/8/1PP3R1/N3K3 w"},
    {"a check by a knight", "7k/8/8/8/8/3n4/R1P5/4K3 w"},
    {"a check by a pawn", "7k/8/8/8/2n5/8/R2p4/4K3 w"},
    {"a check by a queen", "7k/8/8/8/8/5N2/3q4/2B1K3 w"},
    {"a double check", "4r2k/8/8/1B6/8/5n2/R5P1/4K3 w"},
    {"pinned pieces", "4r2k/8/8/b7/4R2b/8/3B1N2/r1Q1K3 w"},
    {"pieces pinned across their lines", "4q2k/8/8/b7/4B3/8/3R4/4K3 w"},
    {"pinned pawns", "4r2k/8/8/8/7b/2bp4/3PPP2/4K3 w"},
    {"a pinned piece during a check", "4r2k/8/8/b7/8/8/3Q4/4K3 w"},
    {"two pieces between a king and a rook", "4r2k/8/4n3/8/4N3/8/8/r1BNK3 w"},
    {"discovered checks", "4k3/8/2P5/1B2N3/8/8/8/K3R3 w"},
    {"castling", "r3k2r/p6p/8/8/8/8/P6P/R3K2R w KQkq"},
    {"castling on one side only", "r3k2r/p6p/8/8/8/8/P6P/R3K2R w Kq"},
    {"castling without the right", "r3k2r/p6p/8/8/8/8/P6P/R3K2R w"},
    {"castling with a piece in the way", "4k3/8/8/8/8/8/8/RN2K1nR w KQ"},
    {"castling with a piece beside the king", "4k3/8/8/8/8/8/8/R2bKB1R w KQ"},
    {"castling out of check", "4k3/4r3/8/8/8/8/8/R3K2R w KQ"},
    {"castling through check", "3rkr2/8/8/8/8/8/8/R3K2R w KQ"},
    {"castling into check", "2r1k1r1/8/8/8/8/8/8/R3K2R w KQ"},
    {"castling while only the rook's squares are attacked", "1r2k2r/8/8/8/8/8/8/R3K2R w KQ"},
    {"castling past a pawn's attack", "4k3/8/8/8/8/8/4p3/R3K2R w KQ"},
    {"castling past a knight's or a king's attack", "8/8/8/8/8/2n5/6k1/R3K2R w KQ"},
    {"castling with check", "5k2/8/8/8/8/8/8/R3K2R w KQ"},
    {"the capture of a rook that could castle", "r3k2r/8/r6r/8/8/8/1B4B1/4K3 w kq"},
    {"rooks that capture each other", "r3k2r/8/8/8/8/8/8/R3K2R w KQkq"},
    {"en passant from both sides", "4k3/8/8/2PpP3/8/8/8/4K3 w - d6"},
    {"a piece that moves to the en passant square", "4k3/8/8/1NPp4/8/8/7B/4K3 w - d6"},
    {"double pushes beside enemy pawns", "4k3/8/8/8/1p4p1/8/P1P2P1P/4K3 w"},
    {"en passant at the edge", "4k3/8/8/p7/p7/p7/7P/4K3 w"},
    {"en passant that exposes the king along the rank", "7k/3p4/8/K3P2r/8/8/8/8 b"},
    {"en passant by a pawn that is pinned on its file", "4r2k/3p4/8/4P3/8/8/8/4K3 b"},
    {"en passant across a diagonal pin", "7b/3p4/8/4P3/8/2K5/8/7k b"},
    {"en passant along a diagonal pin", "1b5k/3p4/8/4P3/8/6K1/8/8 b"},
    {"en passant of a pawn that gives check", "7k/3p4/8/4P3/4K3/8/8/8 b"},
    {"en passant during a discovered check", "2b4k/3p4/8/4P3/6K1/8/8/8 b"},
    {"en passant with a discovered check", "8/8/8/R2pP2k/8/8/8/K7 w - d6"},
    {"promotions", "8/P2P4/8/7k/8/8/8/K7 w"},
    {"promotions with capture", "nnb4n/PP5P/8/7k/8/8/8/K7 w"},
    {"promotions that end a check", "K4r2/2P1P1P1/8/8/8/8/8/7k w"},
    {"a promotion by a pawn that is pinned on its rank", "3n4/r1PK4/8/8/8/8/8/7k w"},
    {"a promotion by a pawn that is pinned on a diagonal", "1b1n4/2P5/3K4/8/8/8/8/7k w"},
    {"a promotion that captures a rook that could castle", "r3k2r/1P4P1/8/8/8/8/8/4K3 w kq"},
    {"checkmate and stalemate", "7k/8/6K1/8/8/8/8/5Q2 w"},
    {"draws, which perft ignores", "4k3/8/8/8/8/8/3n4/4KB2 w - - 99 80"},
    {"very many moves", "6nk/6pp/Q4Q2/2Q5/4Q3/1Q4Q1/3Q4/K4Q1Q w"},
});

constexpr std::array chess960_tests{
    "1r2k1r1/8/8/8/8/8/8/1R2K1R1 w GBgb",
    "rk5r/8/8/8/8/8/8/5RKR w HFha",
    "4k3/8/8/8/8/8/8/qRK3R1 w GB",
    "2rkr3/8/8/8/8/8/8/RK1N3R w HAec",
    "nrbkqrnb/pp4pp/8/8/8/8/PP4PP/NR1K1RNB w FBfb",
};

constexpr std::array middlegames{
    "r3k2r/1pq2ppp/p1nbpn2/2ppN1B1/b2P2Q1/1BN1P3/PPP2PPP/R3K2R w KQkq",
    "r3k2r/pP3p1p/2q2np1/3pP3/1b1N4/2N1Q1PB/P1pB1P1P/R3K2R w KQkq d6",
    "2r3k1/2qn1pb1/p2p2pp/1pP1p3/4P1P1/P1N1BQ1P/1P3P2/2KR3R w - b6",
};

// These limits keep the whole suite to a few seconds for a compiled engine.
constexpr std::uint64_t max_rule_test_nodes = 50'000;
constexpr std::uint64_t max_middlegame_nodes = 5'000'000;
constexpr std::size_t random_games = 12;
constexpr int plies_per_random_game = 150;

/// Moves every piece, castling right and en passant square to `map(square)`.
template <typename Map>
Position transformed(const Position& position, bool swaps_colors, Map map) {
    const Board& board = position.board();
    const auto map_color = [&](Color color) { return swaps_colors ? ~color : color; };
    Setup setup{{}, position.halfmove_clock(), position.move_number(), position.is_chess960()};
    for (const Square square : SquaresOf(board.occupied())) {
        const Piece piece = position.piece_on(square);
        setup.put(make_piece(map_color(color_of(piece)), type_of(piece)), map(square));
    }
    for (const Square rook : SquaresOf(board.castling_rooks)) setup.board.castling_rooks |= bit(map(rook));
    if (board.en_passant != Square::None) setup.board.en_passant = map(board.en_passant);
    setup.board.side_to_move = map_color(board.side_to_move);
    return *Position::from_setup(setup);
}

Position with_colors_swapped(const Position& position) {
    return transformed(position, true, [](Square square) { return relative_square(Color::Black, square); });
}

Position mirrored(const Position& position) {
    return transformed(position, false,
                       [](Square square) { return make_square(7 - file_of(square), rank_of(square)); });
}

void add_case(std::vector<DebugCase>& cases, const Position& position, std::uint64_t max_nodes,
              const std::string& label) {
    cases.push_back({MoveSequence(position), depth_within(position, max_nodes), label});
}

void add_rule_test(std::vector<DebugCase>& cases, const RuleTest& test) {
    const Position position = parse_fen(test.fen)->position;
    const std::string label = fmt::format("the test of {}", test.topic);
    for (const Position& variant : {position, with_colors_swapped(position)}) {
        add_case(cases, variant, max_rule_test_nodes, label);
        if (!variant.board().castling_rooks) add_case(cases, mirrored(variant), max_rule_test_nodes, label);
    }
}

/// Adds the position after each special move of the earlier cases. Only these cases make the engine read a move, since
/// perft makes its own.
void add_special_moves(std::vector<DebugCase>& cases) {
    std::vector<DebugCase> added;
    for (const DebugCase& entry : cases) {
        const Position& position = entry.sequence.position();
        for (const Move move : legal_moves(position)) {
            if (!move.is_normal() || position.after(move).board().en_passant != Square::None)
                added.push_back({entry.sequence.after(move), 1, entry.label});
        }
    }
    cases.insert(cases.end(), added.begin(), added.end());
}

/// Random play puts every kind of piece on every square, which finds a wrong entry in an attack table.
void add_random_game(std::vector<DebugCase>& cases, Position position, Random& random) {
    for (int ply = 0; ply < plies_per_random_game; ++ply) {
        const MoveList moves = legal_moves(position);
        if (moves.empty()) return;
        if (ply % 3 == 2) cases.push_back({MoveSequence(position), 2, "a position from random play"});
        position.play(moves[random.below(moves.size())]);
    }
}

}  // namespace

std::vector<DebugCase> built_in_suite(bool includes_chess960) {
    std::vector<DebugCase> cases;
    add_case(cases, Position(), max_middlegame_nodes, "the initial position");
    for (const RuleTest& test : rule_tests) add_rule_test(cases, test);
    for (const char* fen : chess960_tests) {
        if (includes_chess960) add_rule_test(cases, {"Chess960 castling", fen});
    }
    add_special_moves(cases);
    Random random(1);
    for (const char* fen : middlegames) add_case(cases, parse_fen(fen)->position, max_middlegame_nodes, "a middlegame");
    for (std::size_t game = 0; game < random_games; ++game)
        add_random_game(cases, parse_fen(middlegames[game % middlegames.size()])->position, random);
    return cases;
}

}  // namespace buddhichal
