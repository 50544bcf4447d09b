#pragma once

#include <vector>

#include "chess/timeline.h"
#include "skill/features.h"
#include "skill/sight.h"

namespace buddhichal::skill {

struct Person {
    int rating = 0;
    bool is_hurried = false;  ///< By a clock faster than rapid.
};

using Inputs = std::vector<Input>;

/// Tells which features a position and its moves have, by appending their inputs to a list.
class FeatureExtractor {
public:
    /// The timeline must outlive it.
    explicit FeatureExtractor(const Timeline& timeline);

    void describe_position(Person person, Inputs& inputs) const;
    void describe_move(Move move, Inputs& inputs) const;

private:
    /// A move, and what several features need to know of it.
    struct Trial {
        Move move;
        Square from;
        Square to;
        PieceType mover;
        PieceType captured;
        Position next;
        Bitboard old_reach;
        Bitboard new_reach;
        Bitboard our_attacks;
        Bitboard their_attacks;
        int risk;  ///< What the mover stands to lose on its new square.
    };

    Trial try_out(Move move) const;
    void describe_step(const Trial& trial, Inputs& inputs) const;
    void describe_safety(const Trial& trial, Inputs& inputs) const;
    void describe_forcing(const Trial& trial, Inputs& inputs) const;
    void describe_attacks(const Trial& trial, Inputs& inputs) const;
    void describe_attention(const Trial& trial, Inputs& inputs) const;
    void describe_placement(const Trial& trial, Inputs& inputs) const;
    void describe_pawn_play(const Trial& trial, Inputs& inputs) const;

    Square seen(Square square) const { return relative_square(us_, square); }
    /// From 0 to 14, and higher towards the opponent.
    int rank_offset(Square from, Square to) const { return rank_of(seen(to)) - rank_of(seen(from)) + 7; }

    const Timeline& timeline_;
    const Position& position_;
    Color us_;
    Bitboard our_attacks_;
    Bitboard their_attacks_;
    Danger our_danger_;
    Danger their_danger_;
    bool is_mate_threatened_;
    Bitboard passed_pawns_ = 0;
};

}  // namespace buddhichal::skill
