#include "search/prior/move_prior.h"

#include <algorithm>
#include <bit>

#include "search/prior/glance.h"

namespace buddhichal::search::prior {
namespace {

using Sums [[gnu::vector_size(sizeof(Neurons))]] = std::int16_t;
using HalfSums [[gnu::vector_size(sizeof(Neurons) / 2)]] = std::int16_t;

template <std::size_t Count>
BUDDHICHAL_INLINE void add(Sums& sums, const Weights& weights, const std::array<Input, Count>& inputs) {
    for (const Input input : inputs) {
        Sums row;
        __builtin_memcpy(&row, &weights[input], sizeof row);
        sums += row;
    }
}

/// Raised by `largest_logit`, so that it is never negative.
BUDDHICHAL_INLINE std::int16_t logit_of(const Sums& sums) {
    // Each half fits the narrowest vector unit, which could not compare the whole.
    const HalfSums pros = __builtin_shufflevector(sums, sums, 0, 1, 2, 3, 4, 5, 6, 7);
    const HalfSums cons = __builtin_shufflevector(sums, sums, 8, 9, 10, 11, 12, 13, 14, 15);
    const HalfSums zero{};
    HalfSums net = (pros > zero ? pros : zero) - (cons > zero ? cons : zero);
    net += __builtin_shufflevector(net, net, 4, 5, 6, 7, 4, 5, 6, 7);
    net += __builtin_shufflevector(net, net, 2, 3, 2, 3, 2, 3, 2, 3);
    return static_cast<std::int16_t>(std::clamp(net[0] + net[1] + largest_logit, 0, 2 * largest_logit));
}

// These two draw straight lines between whole powers, since integers give the same search on every platform.
std::uint64_t power_of_two(int exponent) {
    return static_cast<std::uint64_t>(one_bit + (exponent & (one_bit - 1)))
           << static_cast<unsigned>(exponent) / one_bit;
}

int logarithm_of(std::uint64_t power) {
    const int bits = static_cast<int>(std::bit_width(power / one_bit / 2));
    return (bits - 1) * one_bit + static_cast<int>(power >> bits);
}

}  // namespace

alignas(sizeof(Neurons)) constexpr Weights built_in_weights{{
#include "search/prior/weights.inc"
}};

void rate_quiet_moves(const Position& position, const AttackMaps& maps, RatedMoves& moves, const Weights& weights) {
    const Glance glance(position, maps);
    Sums for_position{};
    add(for_position, weights, glance.position_inputs());

    std::uint64_t total = 0;
    moves.fill_by([&](RatedMove* next) {
        Sums for_piece{};
        glance.for_each_move(
            [&](const PieceInputs& inputs) {
                for_piece = for_position;
                add(for_piece, weights, inputs);
            },
            [&](Move move, const MoveInputs& inputs) {
                Sums sums = for_piece;
                add(sums, weights, inputs);
                const std::int16_t logit = logit_of(sums);
                total += power_of_two(logit);
                *next++ = {move, logit};
            });
        return next;
    });
    const int whole = logarithm_of(total);
    for (RatedMove& rated : moves) rated.surprise = static_cast<std::int16_t>(whole - rated.surprise);
}

}  // namespace buddhichal::search::prior
