#include "skill/prediction.h"

#include <algorithm>

#include "chess/movegen/legal_moves.h"

namespace buddhichal::skill {

Prediction::Prediction(const PolicyNetwork& network, const Timeline& timeline)
    : network_(network), extractor_(timeline) {
    for (const Move move : legal_moves(timeline.position())) {
        moves_.push_back(move);
        extractor_.describe_move(move, inputs_.emplace_back());
    }
}

float Prediction::share_of(Move move, Person person) const {
    Inputs position;
    extractor_.describe_position(person, position);
    const auto sums = network_.add_inputs(position);
    std::vector<float> shares(moves_.size());
    std::ranges::transform(inputs_, shares.begin(),
                           [&](const Inputs& inputs) { return network_.forward(sums, inputs).logit; });
    softmax(shares);
    return shares.at(static_cast<std::size_t>(std::ranges::find(moves_, move) - moves_.begin()));
}

}  // namespace buddhichal::skill
