#include "nnue/network.h"

namespace buddhichal::nnue {

Status Shape::check() const {
    if (width < width_step || width > widest || width % width_step != 0) {
        return fail("a network's width must be a multiple of {} up to {}, not {}", width_step, widest, width);
    }
    if (buckets < 1 || buckets > most_buckets) {
        return fail("a network must have 1 to {} output buckets, not {}", most_buckets, buckets);
    }
    return success;
}

}  // namespace buddhichal::nnue
