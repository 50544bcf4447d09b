#pragma once

#include <map>

#include "nnue/network.h"
#include "training/datagen/game_record.h"
#include "training/loop/folder.h"
#include "training/match/sprt.h"

namespace buddhichal::training {

/// Where a match keeps its games: one games file for each colour of the candidate. They are named after the
/// candidate, so that one which is trained again starts from nothing.
Path match_file(const Generation& generation, const nnue::Network& candidate, Color candidate_color);

/// What a match has shown so far. Games are paired by their start.
class MatchRecord {
public:
    /// A start that has been played with only one colour.
    struct HalfPair {
        Position start;
        Color candidate_color;
        int half_points;
    };

    /// From the match files, and from the PGN that a match runner left in a folder of version 1.
    static Result<MatchRecord> read(const Generation& generation, const nnue::Network& candidate);

    void add(const GameRecord& game, Color candidate_color);

    const Pentanomial& tally() const { return tally_; }
    const std::map<Key, HalfPair>& half_pairs() const { return half_pairs_; }

    /// Whether or not they are paired yet.
    std::uint64_t games() const { return games_; }
    /// The trainable positions in the match files.
    std::uint64_t positions() const { return positions_; }

private:
    Status read_runner_games(const Path& path);

    Pentanomial tally_;
    std::map<Key, HalfPair> half_pairs_;
    std::uint64_t games_ = 0;
    std::uint64_t positions_ = 0;
};

}  // namespace buddhichal::training
