#include "support/chess.h"

#include <stdexcept>

#include "base/random.h"
#include "chess/move_text.h"
#include "chess/setup/fen.h"
#include "chess/setup/start_positions.h"
#include "eval/built_in_network.h"

namespace buddhichal::test {
namespace {

template <typename T>
T accepted(Result<T> result) {
    if (!result) throw std::runtime_error(result.error().message);
    return *std::move(result);
}

}  // namespace

Position position_of(std::string_view fen) {
    return accepted(parse_fen(fen)).position;
}

Move move_of(const Position& position, std::string_view text) {
    return accepted(parse_move(position, text));
}

Timeline timeline_of(std::string_view fen, std::string_view moves) {
    Timeline timeline(position_of(fen));
    for (const std::string_view text : split_words(moves)) timeline.play(move_of(timeline.position(), text));
    return timeline;
}

void for_random_moves(int games, const std::function<void(const Position&, Move, int)>& visit) {
    Random random(2026);
    for (int game = 0; game < games; ++game) {
        Position position = position_of(game % 3 == 0 ? start_fen : kiwipete);
        if (game % 3 == 2) {
            position = accepted(Position::from_setup(chess960_setup(random.below(chess960_start_count))));
        }

        for (int ply = 0; ply < 160; ++ply) {
            const MoveList moves = legal_moves(position);
            if (moves.empty()) break;
            // Castling, en passant and promotion are where the bugs live, so they get more than their share.
            const auto* const special = std::ranges::find_if(moves, [](Move move) { return !move.is_normal(); });
            const Move move = special != moves.end() && random.below(3) == 0 ? *special : random.pick(moves);
            visit(position, move, ply);
            position.play(move);
        }
    }
}

std::shared_ptr<const nnue::Network> fixture_network() {
    return std::make_shared<const nnue::Network>(accepted(eval::built_in_network()));
}

nnue::Network random_network(nnue::Shape shape, int range, std::uint64_t seed) {
    Random random(seed);
    const auto any_weight = [&] { return static_cast<std::int16_t>(random.below(2 * range + 1) - range); };
    nnue::Network network(shape);
    for (auto* weights :
         {&network.feature_weights, &network.feature_biases, &network.output_weights, &network.second_weights}) {
        for (std::int16_t& weight : *weights) weight = any_weight();
    }
    for (const nnue::BlockInfo& block : nnue::all_blocks) {
        const std::size_t end = shape.blocks.has(block) ? nnue::handcrafted_row_start(block.end) : 0;
        for (std::size_t index = nnue::handcrafted_row_start(block.first); index < end; ++index)
            network.handcrafted.set(index, any_weight());
    }
    for (std::int32_t& bias : network.output_biases) bias = random.below(1'000'000);
    for (nnue::SecondLayerHead& head : network.second_heads) {
        for (std::int32_t& bias : head.biases) bias = random.below(1'000'000);
        for (std::int16_t& weight : head.term_weights) weight = any_weight();
        for (std::int16_t& weight : head.scale_weights) weight = any_weight();
    }
    return network;
}

}  // namespace buddhichal::test
