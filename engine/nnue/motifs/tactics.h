#pragma once

#include "nnue/motifs/survey.h"

namespace buddhichal::nnue::motif {

/// For each square, the first type whose set holds it, or else the king. The types' numbers are kept as three planes of
/// bits, since nothing foretells the answer to a branch.
class FirstTypes {
public:
    BUDDHICHAL_INLINE explicit FirstTypes(const ByPieceType<Bitboard>& sets) {
        const Bitboard up_to_knight = sets[Pawn] | sets[Knight];
        const Bitboard up_to_bishop = up_to_knight | sets[Bishop];
        const Bitboard up_to_rook = up_to_bishop | sets[Rook];
        ones_ = (sets[Knight] & ~sets[Pawn]) | (sets[Rook] & ~up_to_bishop) | ~(up_to_rook | sets[Queen]);
        twos_ = up_to_rook & ~up_to_knight;
        fours_ = ~up_to_rook;
    }

    BUDDHICHAL_INLINE int at(Square square) const {
        return contains(ones_, square) + 2 * contains(twos_, square) + 4 * contains(fours_, square);
    }

private:
    Bitboard ones_;
    Bitboard twos_;
    Bitboard fours_;
};

template <Color Us>
BUDDHICHAL_INLINE void note_threats(const Survey<Us>& side, const FirstTypes& types) {
    const Control& ours = side.ours;
    const Control& theirs = side.theirs;
    const FirstTypes attackers(ours.by_type);
    for (const Square victim : SquaresOf(ours.once & (side.their_pawns | side.their_officers))) {
        side.note(threat(types.at(victim), attackers.at(victim),
                         contains(theirs.once, victim) + contains(theirs.by_type[Pawn], victim),
                         contains(ours.twice & ~theirs.twice, victim)));
    }
    for (const Square pawn : SquaresOf(ours.once & side.their_pawns & ~theirs.by_type[Pawn])) {
        side.note(pawn_target(side.our_rank(pawn) - 1, contains(side.king_zone, pawn),
                              contains(theirs.once, pawn) + contains(theirs.twice, pawn), contains(ours.twice, pawn)));
    }
    const Bitboard attacked = ours.once & side.board.pieces(~Us);
    side.note(loose_pieces(count(side.their_officers & ~theirs.once & ~side.board.pieces(Queen)),
                           count(side.their_pawns & ~theirs.once),
                           count(attacked & theirs.once & ~theirs.twice & ~theirs.by_type[Pawn]),
                           count(attacked & ~theirs.once), side.has_queen()));
}

/// How soon a piece that blocks an x-ray may be gone, from 0 to 2.
class Tension {
public:
    /// Ours is a pawn that is stuck, any other piece, or a pawn that can capture. Theirs is defended by a pawn, is not,
    /// or is outnumbered or attacked by a pawn.
    template <Color Us>
    BUDDHICHAL_INLINE explicit Tension(const Survey<Us>& side) {
        const Bitboard enemies = side.board.pieces(~Us);
        const Bitboard stuck = side.our_pawns & shift(side.board.occupied(), forward(~Us));
        high_ = (side.our_pawns & pawn_attacks(~Us, enemies)) |
                (enemies & (side.ours.by_type[Pawn] | (side.ours.twice & ~side.theirs.twice)));
        some_ = high_ | ~(stuck | (enemies & side.theirs.by_type[Pawn]));
    }

    BUDDHICHAL_INLINE int at(Square square) const { return contains(some_, square) + contains(high_, square); }

private:
    Bitboard some_;
    Bitboard high_;
};

template <PieceType Slider, Color Us>
BUDDHICHAL_INLINE void note_x_rays(const Survey<Us>& side, const FirstTypes& types, const Tension& tension) {
    const Board& board = side.board;
    const Control& theirs = side.theirs;
    const Bitboard targets = board.pieces(~Us) & ~(side.their_pawns & theirs.by_type[Pawn]);
    for (const Square slider : SquaresOf(board.pieces(Us, Slider))) {
        const Bitboard hidden = board.occupied() & ~side.reach[slider];
        for (const Square target : SquaresOf(piece_attacks(Slider, slider, hidden) & hidden & targets)) {
            const Square blocker = first_square(between(slider, target) & board.occupied());
            side.note(x_ray(index_of(Slider) - index_of(Bishop), types.at(target), contains(board.pieces(Us), blocker),
                            types.at(blocker),
                            contains(theirs.once, target) + contains(theirs.twice | theirs.by_type[Pawn], target),
                            tension.at(blocker)));
        }
    }
}

/// The squares on which each kind of piece would attack a target.
struct Lines {
    Bitboard jumps = 0;
    Bitboard diagonals = 0;
    Bitboard straights = 0;

    BUDDHICHAL_INLINE void add(Square target, Bitboard occupied) {
        jumps |= knight_attacks(target);
        diagonals |= bishop_attacks(target, occupied);
        straights |= rook_attacks(target, occupied);
    }
};

template <Color Us>
BUDDHICHAL_INLINE void note_coming_threats(const Survey<Us>& side, const Lines& checks) {
    const Board& board = side.board;
    Bitboard pushes = shift(side.our_pawns, forward(Us)) & ~board.occupied();
    pushes |= shift(pushes & rank_squares(Us, 2), forward(Us)) & ~board.occupied();
    pushes &= (~side.theirs.once | side.ours.once) & ~side.theirs.by_type[Pawn];

    Lines lines;
    for (const Square target : SquaresOf(side.their_officers & (~side.theirs.once | board.pieces(Queen))))
        lines.add(target, board.occupied());
    const Bitboard safe = ~board.pieces(Us) & ~side.theirs.once;
    const auto reaches = [&](PieceType type, Bitboard squares) {
        return (side.ours.by_type[type] & squares & safe) != 0;
    };
    side.note(
        coming_threats(count(pawn_attacks(Us, pushes) & side.their_officers), reaches(Knight, lines.jumps),
                       reaches(Bishop, lines.diagonals), reaches(Rook, lines.straights),
                       reaches(Queen, (lines.diagonals | lines.straights) & (checks.diagonals | checks.straights))));
}

template <Color Us>
BUDDHICHAL_INLINE void note_king_attack(const Survey<Us>& side, const Lines& checks) {
    const Control& ours = side.ours;
    const Control& theirs = side.theirs;
    const Bitboard around = king_attacks(side.their_king);
    const Bitboard lines = checks.diagonals | checks.straights;
    const Bitboard weak = ours.once & ~theirs.twice & (~theirs.once | theirs.by_type[King] | theirs.by_type[Queen]);
    const Bitboard safe = ~side.board.pieces(Us) & (~theirs.once | (weak & ours.twice));
    const auto can_check = [&](PieceType type, Bitboard from) { return (ours.by_type[type] & from & safe) != 0; };

    side.note(safe_checks(can_check(Knight, checks.jumps), can_check(Bishop, checks.diagonals),
                          can_check(Rook, checks.straights), can_check(Queen, lines)));
    side.note(weak_squares(count(weak & around), side.has_queen()));
    side.note(flight_squares(count(around & ~side.board.pieces(~Us) & ~ours.once)));
    side.note(open_lines(count(lines & ~side.board.occupied())));
}

}  // namespace buddhichal::nnue::motif
