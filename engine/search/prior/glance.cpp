#include "search/prior/glance.h"

#include "chess/pawns.h"
#include "search/prior/x_rays.h"

namespace buddhichal::search::prior {
namespace {

using enum PieceType;

/// The owner's pieces that are attacked, and either undefended or dearer than the attacker.
Bitboard hanging_pieces(const Board& board, const AttackMaps& maps, Color owner) {
    const Control& attack = maps.control[~owner];
    const Bitboard by_pawns = attack.by_type[Pawn] & ~board.pieces(Pawn);
    const Bitboard by_minors = (attack.by_type[Knight] | attack.by_type[Bishop]) & board.straight_sliders();
    const Bitboard by_rooks = attack.by_type[Rook] & board.pieces(Queen);
    const Bitboard loose = attack.once & ~maps.control[owner].once;
    return board.pieces(owner) & ~board.pieces(King) & (by_pawns | by_minors | by_rooks | loose);
}

Bitboard shields_of(const Board& board, Bitboard officers, Color attacker) {
    Bitboard shields = 0;
    for (const Square officer : SquaresOf(officers)) {
        const Bitboard sliders = (bishop_attacks(officer, board.occupied()) & board.diagonal_sliders()) |
                                 (rook_attacks(officer, board.occupied()) & board.straight_sliders());
        for (const Square slider : SquaresOf(sliders & board.pieces(attacker))) shields |= between(officer, slider);
    }
    return shields;
}

SquareSums contests_of(const Control& ours, const Control& theirs) {
    const Bitboard up_to_minor = theirs.by_type[Pawn] | theirs.by_type[Knight] | theirs.by_type[Bishop];
    return SquareSums()
        .add(theirs.once)
        .add(up_to_minor | theirs.by_type[Rook])
        .add(up_to_minor)
        .add(theirs.by_type[Pawn])
        .add(theirs.twice, 5)
        .add(ours.by_type[Pawn], 10);
}

SquareSums terrains_of(const Board& board, Bitboard their_ring) {
    const Color them = ~board.side_to_move;
    const Bitboard ours = board.pieces(~them, Pawn);
    const Bitboard theirs = board.pieces(them, Pawn);
    const Bitboard wide_ring = their_ring | beside(their_ring);
    return SquareSums()
        .add(files_of(ours))
        .add(files_of(theirs), 2)
        .add(beside(ahead_of(them, theirs)), 4)
        .add(pawn_attacks(them, shift(theirs, forward(them)) & ~board.occupied()), 8)
        .add(beside(ours) | shift(ours | theirs, forward(them)), 16)
        .add(wide_ring | shift(wide_ring, Direction::North) | shift(wide_ring, Direction::South), 32);
}

}  // namespace

Glance::Glance(const Position& position, const AttackMaps& maps)
    : board_(position.board()),
      maps_(maps),
      us_(board_.side_to_move),
      ours_(maps.control[us_]),
      theirs_(maps.control[~us_]),
      targets_(position),
      flip_(index_of(us_) * 56 + (file_of(board_.king(us_)) >= 4 ? 7 : 0)),
      contests_(contests_of(ours_, theirs_)),
      terrains_(terrains_of(board_, theirs_.by_type[King])),
      officers_(board_.occupied() & ~board_.pieces(Pawn) & ~board_.pieces(King)),
      hanging_(hanging_pieces(board_, maps, us_)),
      shields_(shields_of(board_, hanging_ & officers_, ~us_)),
      passer_business_(passed_pawns(board_, us_) | ahead_of(~us_, passed_pawns(board_, ~us_))),
      their_king_(board_.pieces(~us_, King)),
      breaches_(theirs_.by_type[King] & ours_.once) {
    const XRays our_rays(board_, maps, us_);
    const XRays their_rays(board_, maps, ~us_);
    backed_ = our_rays.behind;
    exposed_ = their_rays.behind;
    hidden_.add(our_rays.hiding_piece, 3).add(our_rays.hiding_prey, 3).add(our_rays.hiding_king, 3);
    hidden_.add(their_rays.hiding_piece).add(their_rays.hiding_prey);

    const Bitboard attacked = board_.pieces(us_) & ~board_.pieces(King) & theirs_.once;
    pressed_ = hanging_ | (attacked & ~ours_.by_type[Pawn]);
    barely_held_ = attacked & ~ours_.twice;

    soft_targets_ = board_.pieces(~us_) & ~their_king_ & ~theirs_.by_type[Pawn];
    weak_targets_ = soft_targets_ & (~theirs_.once | ours_.once);
    const Bitboard their_officers = officers_ & board_.pieces(~us_);
    const Bitboard loose = their_officers & ~theirs_.once;
    const Bitboard for_minors = loose | (their_officers & board_.straight_sliders());
    prey_ = {their_officers, for_minors, for_minors, loose | board_.pieces(~us_, Queen), loose, loose};
}

PositionInputs Glance::position_inputs() const {
    return {
        danger(stake_in(hanging_) + has_several(hanging_ & officers_), stake_in(hanging_pieces(board_, maps_, ~us_)),
               contains(theirs_.once, board_.king(us_)), count(ours_.by_type[King] & theirs_.once)),
        phase(count(officers_) / 3, board_.pieces(us_, Queen) != 0, board_.pieces(~us_, Queen) != 0)};
}

}  // namespace buddhichal::search::prior
