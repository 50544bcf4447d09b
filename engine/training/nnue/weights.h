#pragma once

#include <cstddef>

#include "base/memory.h"
#include "base/random.h"
#include "eval/network.h"

namespace buddhichal::training {

/// One float for each weight of a network: the weights themselves, or a gradient. They lie in one
/// array, in the order of the network file, so that the optimiser can treat them alike.
struct Weights {
    explicit Weights(eval::Shape network_shape) : shape(network_shape), values(motif_row(eval::motif_count)) {}

    // Where each part starts.
    std::size_t feature_row(int feature) const { return shape.rows(feature); }
    std::size_t feature_biases() const { return feature_row(eval::feature_count); }
    std::size_t output_row(int bucket) const { return feature_biases() + shape.rows(1 + 2 * bucket); }
    std::size_t output_bias(int bucket) const { return output_row(shape.buckets) + static_cast<std::size_t>(bucket); }
    std::size_t motif_row(int motif) const {
        return output_bias(eval::Shape::most_buckets) + static_cast<std::size_t>(motif) * eval::motif_row_size;
    }

    eval::Shape shape;
    AlignedVector<float> values;
};

Weights random_weights(eval::Shape shape, Random random);

/// Weights that evaluate as the network does, in a shape at least as wide. New neurons start random, and unheeded.
Weights weights_from(const eval::Network& network, eval::Shape shape, Random random);

eval::Network quantise(const Weights& weights);

}  // namespace buddhichal::training
