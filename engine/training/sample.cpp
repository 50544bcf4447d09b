#include "training/sample.h"

#include <cmath>

#include "eval/quantisation.h"
#include "search/score.h"

namespace buddhichal::training {
namespace {

double share_for(Color side, double share_for_white) {
    return side == Color::White ? share_for_white : 1 - share_for_white;
}

double expected_share(int centipawns) {
    return 1 / (1 + std::exp(-static_cast<double>(centipawns) / eval::centipawns_per_logit));
}

/// One for each move, for the side that made it.
std::vector<float> targets_of(const GameRecord& game, TargetBlend blend) {
    const double result = index_of(game.result) / 2.0;
    std::vector<float> targets(game.moves.size());
    double outlook = result;
    for (std::size_t ply = targets.size(); ply-- > 0;) {
        const Color mover = ply % 2 == 0 ? game.start.side_to_move() : ~game.start.side_to_move();
        outlook = std::lerp(share_for(mover, expected_share(game.moves[ply].score)), outlook, blend.foresight);
        targets[ply] = static_cast<float>(share_for(mover, std::lerp(outlook, result, blend.result_weight)));
    }
    return targets;
}

}  // namespace

Sample Sample::of(const Position& position, float target) {
    const Color us = position.side_to_move();
    const Board& board = position.board();
    Sample sample{.occupied = us == Color::White ? board.occupied() : __builtin_bswap64(board.occupied()),
                  .target = target,
                  .our_king = relative_square(us, board.king(us)),
                  .their_king = relative_square(us, board.king(~us))};
    std::size_t index = 0;
    for (const Square square : SquaresOf(sample.occupied)) {
        const Piece piece = position.piece_on(relative_square(us, square));
        const Piece turned = make_piece(color_of(piece) == us ? Color::White : Color::Black, type_of(piece));
        sample.piece_pairs[index / 2] |= static_cast<std::uint8_t>(index_of(turned) << (index % 2 * 4));
        ++index;
    }
    return sample;
}

bool is_trainable(const Position& position, ScoredMove played) {
    return !position.in_check() && !position.is_noisy(played.move) && !search::is_decisive(played.score) &&
           count(position.board().occupied()) <= 32;
}

std::uint64_t count_trainable(const GameRecord& game) {
    std::uint64_t total = 0;
    game.replay([&](const Position& position, std::size_t ply) { total += is_trainable(position, game.moves[ply]); });
    return total;
}

std::vector<Sample> samples_of(const GameRecord& game, TargetBlend blend) {
    const std::vector<float> targets = targets_of(game, blend);
    std::vector<Sample> samples;
    game.replay([&](const Position& position, std::size_t ply) {
        if (is_trainable(position, game.moves[ply])) samples.push_back(Sample::of(position, targets[ply]));
    });
    return samples;
}

}  // namespace buddhichal::training
