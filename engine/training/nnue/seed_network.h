#pragma once

#include "nnue/network.h"

namespace buddhichal::training {

/// Generation zero: material and simple piece-square values, written as a network so that the engine
/// needs no second evaluation.
nnue::Network seed_network();

}  // namespace buddhichal::training
