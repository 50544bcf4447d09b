#pragma once

#include "chess/distance.h"
#include "nnue/motifs/survey.h"

namespace buddhichal::nnue::motif {

/// The opponent's officers that must answer an attack by such a piece.
template <PieceType Attacker>
BUDDHICHAL_INLINE Bitboard prey_of(const Survey& side) {
    const Bitboard dearer =
        (Attacker < Queen ? side.board.pieces(Queen) : 0) | (Attacker < Rook ? side.board.pieces(Rook) : 0);
    return side.their_officers & (~side.theirs.once | dearer);
}

/// What else a move attacks: 2 for one of `pieces`, 1 for a loose pawn, and otherwise 0.
BUDDHICHAL_INLINE int second_target(const Survey& side, Bitboard attacks, Bitboard pieces) {
    return attacks & pieces ? 2 : (attacks & side.their_pawns & ~side.theirs.once) != 0;
}

template <PieceType Type>
BUDDHICHAL_INLINE void note_checks(const Survey& side) {
    const Board& board = side.board;
    const Control& ours = side.ours;
    const Control& theirs = side.theirs;
    const Bitboard checks = ours.by_type[Type] & side.checks[Type] & ~board.pieces(us);
    if (!checks) return;

    // Each of these sets holds the one before, so the more of them a square is in, the safer it is.
    const Bitboard dear_takers = theirs.by_type[King] | (Type < Queen ? theirs.by_type[Queen] : 0);
    const Bitboard unattacked = ~theirs.once;
    const Bitboard kept = unattacked | (ours.twice & ~theirs.twice & dear_takers);
    const Bitboard avenged = kept | (ours.twice & ~theirs.by_type[Pawn]);

    const Bitboard blocks = theirs.by_type[Knight] | theirs.by_type[Bishop] | theirs.by_type[Rook] |
                            theirs.by_type[Queen] | shift(side.their_pawns, forward(them));
    const bool has_follower = board.pieces(us, Type == Queen ? Rook : Queen) != 0;
    for (const Square from : SquaresOf(board.pieces(us, Type))) {
        const Bitboard flights = side.king_ring & ~board.pieces(them) & ~ours.twice & (~ours.once | side.reach[from]);
        for (const Square to : SquaresOf(side.reach[from] & checks)) {
            const Bitboard attacks = piece_attacks(Type, to, board.occupied() ^ bit(from) ^ bit(side.their_king));
            side.note(check(index_of(Type) - 1, contains(board.occupied(), to) + contains(side.their_officers, to),
                            contains(avenged, to) + contains(kept, to) + contains(unattacked, to),
                            count(flights & ~attacks), second_target(side, attacks, prey_of<Type>(side)),
                            !contains(side.king_ring, to) + ((between(to, side.their_king) & blocks) != 0),
                            contains(theirs.once, from) ? 2 : has_follower, side.is_to_move));
        }
    }
}

template <PieceType Type>
BUDDHICHAL_INLINE void note_coming_attacks(const Survey& side) {
    const Board& board = side.board;
    const Control& ours = side.ours;
    const Control& theirs = side.theirs;
    const Bitboard supported = Type == Queen ? 0 : ours.twice & ~theirs.twice & ~theirs.by_type[Pawn];
    const Bitboard safe_moves = ours.by_type[Type] & ~board.pieces(us) & (~theirs.once | supported);
    if (!safe_moves) return;

    const Bitboard prey = prey_of<Type>(side);
    for (const Square victim : SquaresOf(prey & ~ours.by_type[Type])) {
        const Bitboard ways = piece_attacks(Type, victim, board.occupied()) & safe_moves;
        if (!ways) continue;
        Bitboard attacks = 0;
        for (const Square way : SquaresOf(ways)) attacks |= piece_attacks(Type, way, board.occupied());
        const int escapes = count(side.reach[victim] & ~board.pieces(them) & ~ours.once & ~attacks);
        side.note(coming_attack(index_of(Type) - 1, side.types.at(victim) - 1, contains(theirs.once, victim),
                                second_target(side, attacks, (prey & ~bit(victim)) | bit(side.their_king)),
                                (escapes + 1) / 2, count(ways) - 1));
    }
}

BUDDHICHAL_INLINE void note_pawn_pushes(const Survey& side, Bitboard pushes) {
    constexpr Bitboard last_ranks = ahead_of(us, rank_squares(us, 4));
    const Bitboard enemies = side.board.pieces(them);
    for (const Square to : SquaresOf(pushes & (pawn_attacks(them, enemies) | last_ranks))) {
        const Bitboard attacked = pawn_attacks(us, bit(to)) & enemies;
        side.note(pawn_push(rank_of(to) - 2, (attacked != 0) + count(attacked & ~side.their_pawns),
                            contains(side.ours.once, to) + contains(side.ours.by_type[Pawn], to),
                            contains(side.theirs.once, to) + contains(side.theirs.by_type[Pawn], to),
                            files_between(to, side.their_king), files_between(to, side.board.king(us)) < 2));
    }
}

/// The side's forcing moves in sum.
BUDDHICHAL_INLINE void note_coming_threats(const Survey& side, Bitboard pushes) {
    const Board& board = side.board;
    ByPieceType<Bitboard> attacking{};
    for (const Square target : SquaresOf(side.their_officers & (~side.theirs.once | board.pieces(Queen)))) {
        const ByPieceType<Bitboard> squares = squares_attacking(target, us, board.occupied());
        for (const PieceType type : {Knight, Bishop, Rook, Queen}) attacking[type] |= squares[type];
    }
    const Bitboard safe = ~board.pieces(us) & ~side.theirs.once;
    const Bitboard safe_pushes = pushes & (~side.theirs.once | side.ours.once) & ~side.theirs.by_type[Pawn];
    side.note(coming_threats(count(pawn_attacks(us, safe_pushes) & side.their_officers),
                             side.reaches(Knight, attacking[Knight] & safe),
                             side.reaches(Bishop, attacking[Bishop] & safe), side.reaches(Rook, attacking[Rook] & safe),
                             side.reaches(Queen, attacking[Queen] & side.checks[Queen] & safe)));
}

BUDDHICHAL_INLINE void note_forcing_moves(const Survey& side) {
    note_checks<Knight>(side);
    note_checks<Bishop>(side);
    note_checks<Rook>(side);
    note_checks<Queen>(side);

    Bitboard pushes = shift(side.our_pawns, forward(us)) & ~side.board.occupied();
    pushes |= shift(pushes & rank_squares(us, 2), forward(us)) & ~side.board.occupied();
    note_coming_threats(side, pushes);
    if (!side.is_to_move) return;

    note_pawn_pushes(side, pushes);
    note_coming_attacks<Knight>(side);
    note_coming_attacks<Bishop>(side);
    note_coming_attacks<Rook>(side);
    note_coming_attacks<Queen>(side);
}

}  // namespace buddhichal::nnue::motif
