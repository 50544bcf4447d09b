#include "frontends/cli/position_arguments.h"

#include <algorithm>
#include <array>
#include <utility>

#include <fmt/ranges.h>

#include "base/text/text.h"
#include "chess/notation/san.h"

namespace buddhichal::cli {
namespace {

constexpr std::string_view initial_fen = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
constexpr std::string_view kiwipete_fen = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1";

/// The positions that engine authors check first, numbered as in the Chess Programming Wiki's "Perft Results".
constexpr std::array<std::pair<std::string_view, std::string_view>, 8> named_positions{{
    {"startpos", initial_fen},
    {"kiwipete", kiwipete_fen},
    {"position1", initial_fen},
    {"position2", kiwipete_fen},
    {"position3", "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1"},
    {"position4", "r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq - 0 1"},
    {"position5", "rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R w KQ - 1 8"},
    {"position6", "r4rk1/1pp1qppp/p1np1n2/2b1p1B1/2B1P1b1/P1NP1N2/1PP1QPPP/R4RK1 w - - 0 10"},
}};

/// Returns the FEN and the moves, either of which may be empty. The FEN is the longest prefix that parses as one.
PositionText split_fen_from_moves(std::string_view text, Variant variant) {
    const Words all_words = split_words(text);
    const auto skip_labels = [](WordSpan words, std::initializer_list<std::string_view> labels) {
        while (!words.empty() && std::ranges::count(labels, to_lower(words[0])) > 0) words = words.subspan(1);
        return words;
    };
    const auto joined = [](WordSpan words) { return fmt::format("{}", fmt::join(words, " ")); };

    const WordSpan words = skip_labels(all_words, {"position", "fen", "fen:"});
    for (const auto& [name, fen] : named_positions) {
        if (!words.empty() && equal_ignoring_case(words[0], name))
            return {std::string(fen), joined(skip_labels(words.subspan(1), {"moves"}))};
    }
    std::size_t length = 0;
    if (starts_with_board(joined(words))) {
        // Split only before a word that looks like a move. Otherwise an invalid FEN field would be taken for the first
        // move, and reported as a bad move.
        constexpr std::size_t max_fen_fields = 6;
        const auto is_move = [&](std::size_t index) {
            return words[index] == "moves" || words[index].find('.') != std::string_view::npos ||
                   !notation::parse_move_patterns(words[index]).empty();
        };
        length = words.size();
        for (std::size_t count = std::min(length - 1, max_fen_fields);
             count >= 2 && !parse_fen(joined(words.first(length)), variant); --count) {
            if (is_move(count) && parse_fen(joined(words.first(count)), variant)) length = count;
        }
    }
    return {joined(words.first(length)), joined(skip_labels(words.subspan(length), {"moves"}))};
}

}  // namespace

bool starts_with_board(std::string_view text) {
    const Words words = split_words(text);
    return !words.empty() && std::ranges::count(words[0], '/') >= 5 &&
           words[0].find_first_of(".[{") == std::string_view::npos && !words[0].starts_with('/');
}

Result<PositionText> split_position_arguments(const std::vector<std::string>& arguments,
                                              const std::optional<std::string>& fen_option, Variant variant) {
    PositionText text = split_fen_from_moves(fmt::format("{}", fmt::join(arguments, " ")), variant);
    if (!fen_option)
        return PositionText{text.fen.empty() ? std::string(initial_fen) : text.fen, text.moves, !text.fen.empty()};
    if (!text.fen.empty()) return fail("a FEN was given both as an argument and with --fen");
    if (!arguments.empty() && (arguments[0] == "w" || arguments[0] == "b"))
        return fail("unexpected {}. A value with spaces needs quotation marks.", quote(arguments[0]));

    // A value that starts with no position is passed on whole, for the FEN parser to name its fault.
    const PositionText option = split_fen_from_moves(*fen_option, variant);
    if (option.fen.empty()) return PositionText{*fen_option, text.moves};
    return PositionText{option.fen, option.moves + " " + text.moves};
}

}  // namespace buddhichal::cli
