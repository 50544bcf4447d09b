#pragma once

#include <cstddef>

#include "base/random.h"
#include "base/system/memory.h"
#include "nnue/network.h"

namespace buddhichal::training {

/// One float for each weight of a network: the weights themselves, or a gradient. They lie in one
/// array, so that the optimiser can treat them alike.
struct Weights {
    explicit Weights(nnue::Shape network_shape) : shape(network_shape), values(motif_row(nnue::motif_count)) {}

    // Where each part starts.
    std::size_t feature_row(int feature) const { return shape.rows(feature); }
    std::size_t feature_biases() const { return feature_row(nnue::feature_count); }
    std::size_t output_row(int bucket) const { return feature_biases() + shape.rows(1 + 2 * bucket); }
    std::size_t output_bias(int bucket) const { return output_row(shape.buckets) + static_cast<std::size_t>(bucket); }
    std::size_t second_row(std::size_t input) const {
        return output_bias(nnue::Shape::most_buckets) + input * nnue::second_neurons;
    }
    std::size_t second_biases(int bucket) const {
        return second_row(nnue::second_inputs + 3 * static_cast<std::size_t>(bucket));
    }
    std::size_t term_row(int bucket) const { return second_biases(bucket) + nnue::second_neurons; }
    std::size_t scale_row(int bucket) const { return term_row(bucket) + nnue::second_neurons; }
    std::size_t motif_row(int motif) const {
        return second_biases(shape.buckets) + static_cast<std::size_t>(motif) * nnue::motif_row_size;
    }

    nnue::Shape shape;
    AlignedVector<float> values;
};

Weights random_weights(nnue::Shape shape, Random random);

/// The network's weights in a shape at least as wide. New neurons start random, and unheeded. They evaluate exactly as
/// it does if the number of buckets is a multiple of its own.
Weights weights_from(const nnue::Network& network, nnue::Shape shape, Random random);

/// Takes back `shrinkage` of the way from `start` to `fitted`, which have the same shape.
Weights shrunk_towards(Weights start, const Weights& fitted, double shrinkage);

nnue::Network quantise(const Weights& weights);

}  // namespace buddhichal::training
