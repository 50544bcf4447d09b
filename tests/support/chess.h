#pragma once

#include <functional>
#include <memory>
#include <string>
#include <string_view>

#include "base/result.h"
#include "chess/timeline.h"
#include "nnue/network.h"

namespace buddhichal::test {

inline constexpr const char* start_fen = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
inline constexpr const char* kiwipete = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1";

/// The message of a refusal, or "accepted".
template <typename T>
std::string refusal(const Result<T>& result) {
    return result ? "accepted" : result.error().message;
}

// These throw if the text is refused, which fails the test.
Position position_of(std::string_view fen);
Move move_of(const Position& position, std::string_view text);
Timeline timeline_of(std::string_view fen, std::string_view moves = "");

/// Plays the same random games every time, from standard, Chess960 and tactical starts.
void for_random_moves(int games, const std::function<void(const Position& before, Move move, int ply)>& visit);

/// Small but sound. In the tests it is the built-in network too.
std::shared_ptr<const nnue::Network> fixture_network();

/// Weights anywhere in [-range, range].
nnue::Network random_network(nnue::Shape shape, int range, std::uint64_t seed);

}  // namespace buddhichal::test
