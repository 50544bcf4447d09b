#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "skill/feature_extractor.h"
#include "skill/policy_network.h"

namespace buddhichal::training {

/// One choice that a person made, as inputs of the policy network.
class PolicySample {
public:
    PolicySample(const Timeline& timeline, skill::Person person, Move played);

    std::span<const Input> position() const { return std::span(inputs_).first(ends_.front()); }
    std::span<const Input> move(std::size_t index) const {
        return std::span(inputs_).first(ends_[index + 1]).subspan(ends_[index]);
    }
    std::size_t move_count() const { return ends_.size() - 1; }
    std::size_t played() const { return played_; }

private:
    skill::Inputs inputs_;
    std::vector<std::uint16_t> ends_;  ///< Of the position's inputs, and then of each move's.
    std::size_t played_ = 0;
};

struct PolicyScore {
    double loss = 0;  ///< The cross-entropy.
    double hits = 0;  ///< Choices in which the move with the highest logit was the one played.

    void operator+=(const PolicyScore& other) {
        loss += other.loss;
        hits += other.hits;
    }
};

/// Also adds the loss's gradient to `gradient`, unless that is empty.
PolicyScore score_sample(const skill::PolicyNetwork& network, const PolicySample& sample,
                         std::span<float> gradient = {});

}  // namespace buddhichal::training
