#pragma once

#include <string>

#include "chess/perft.h"

namespace buddhichal::apps {

/// Walks down the counts of another engine to the first position where it disagrees, and prints what is
/// wrong there. A disagreement is a failure.
Status compare_perft(const std::string& program, const Position& start, int depth, bool chess960,
                     const PerftMeans& means);

}  // namespace buddhichal::apps
