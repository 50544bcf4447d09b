#pragma once

#include <functional>
#include <memory>

#include "search/time/limits.h"
#include "training/datagen/game_play.h"
#include "training/match/match_record.h"

namespace buddhichal::training {

struct MatchSettings {
    search::Limits limits;
    std::size_t hash_megabytes = datagen_hash_megabytes;
    std::uint64_t most_games = 0;
    Sprt test;
    int threads = 1;
    std::uint64_t seed = 1;
    bool keeps_inner_nodes = false;

    bool is_over(const Pentanomial& tally) const {
        return test.decide(tally) != Sprt::Decision::Undecided || tally.game_count() >= most_games;
    }
};

struct Contestants {
    std::shared_ptr<const nnue::Network> candidate;
    std::shared_ptr<const nnue::Network> best;
};

/// Goes on with the generation's match. Its starts are those of self-play and its games are kept, so they teach the
/// next network too, and a long test costs little. `report` is as for `self_play`. The match may not be over at the
/// end, if the games that were under way have put it in doubt again.
Result<MatchRecord> play_match(const Generation& generation, const Contestants& networks, const MatchSettings& settings,
                               const std::function<bool(const MatchRecord&)>& report);

}  // namespace buddhichal::training
