#include "nnue/motifs.h"

#include "base/compiler.h"
#include "chess/pawns.h"

namespace buddhichal::nnue {
namespace {

using enum PieceType;

/// What lies in front of a passed pawn.
enum class Passage : std::uint8_t { Blocked, NextSquareAttacked, HinderedLater, Free };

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

/// Lists one side's motifs.
template <Color Us>
struct Survey {
    static constexpr Color them = ~Us;

    const Board& board;
    const BySquare<Bitboard>& reach;
    const Control& ours;
    const Control& theirs;
    Motifs& found;
    Bitboard our_pawns = board.pieces(Us, Pawn);
    Bitboard their_pawns = board.pieces(them, Pawn);

    BUDDHICHAL_INLINE void note_all() const {
        note_material();
        note_minor_pieces();
        note_major_pieces();
        note_threats();
        note_king_attack();
        note_pawn_structure();
        for (const Square pawn : SquaresOf(passed_pawns(board, Us))) note_passed_pawn(pawn);
    }

    BUDDHICHAL_INLINE void note_material() const {
        found.push_back(motif::pawn_count(count(our_pawns)));
        found.push_back(motif::officer_counts(count(board.pieces(Us, Knight)), count(board.pieces(Us, Bishop)),
                                              count(board.pieces(Us, Rook)), count(board.pieces(Us, Queen))));
    }

    BUDDHICHAL_INLINE void note_mobility(PieceType type, Square square, Bitboard unsafe) const {
        found.push_back(motif::mobility(index_of(type) - 1, count(reach[square] & ~board.pieces(Us) & ~unsafe)));
    }

    BUDDHICHAL_INLINE void note_minor_pieces() const {
        const Bitboard knights = board.pieces(Us, Knight);
        const Bitboard bishops = board.pieces(Us, Bishop);
        for (const Square knight : SquaresOf(knights)) note_mobility(Knight, knight, theirs.by_type[Pawn]);
        for (const Square bishop : SquaresOf(bishops)) {
            note_mobility(Bishop, bishop, theirs.by_type[Pawn]);
            const Bitboard colour = coloured_like(bishop);
            const Bitboard rivals = board.pieces(them, Bishop);
            found.push_back(
                motif::bishop_colour(count(our_pawns & colour), (rivals & colour) != 0, (rivals & ~colour) != 0));
        }
        const Bitboard outposts = ahead_of(Us, rank_squares(Us, 2)) & ~beside(ahead_of(them, their_pawns));
        for (const Square square : SquaresOf((knights | bishops) & outposts)) {
            found.push_back(motif::outpost(contains(bishops, square), relative_rank(Us, rank_of(square)),
                                           contains(ours.by_type[Pawn], square)));
        }
    }

    BUDDHICHAL_INLINE void note_major_pieces() const {
        const Bitboard unsafe = theirs.by_type[Pawn] | theirs.by_type[Knight] | theirs.by_type[Bishop];
        for (const Square rook : SquaresOf(board.pieces(Us, Rook))) {
            note_mobility(Rook, rook, unsafe);
            const Bitboard file = file_squares(file_of(rook));
            found.push_back(motif::rook_file((our_pawns & file) != 0, (their_pawns & file) != 0));
        }
        for (const Square queen : SquaresOf(board.pieces(Us, Queen))) {
            note_mobility(Queen, queen, unsafe | theirs.by_type[Rook]);
        }
    }

    BUDDHICHAL_INLINE void note_threats() const {
        const FirstTypes victims(board.by_type);
        const FirstTypes attackers(ours.by_type);
        for (const Square victim : SquaresOf(ours.once & board.pieces(them) & ~board.pieces(King))) {
            found.push_back(motif::threat(victims.at(victim), attackers.at(victim),
                                          contains(theirs.once, victim) + contains(theirs.by_type[Pawn], victim),
                                          contains(ours.twice & ~theirs.twice, victim)));
        }
    }

    BUDDHICHAL_INLINE void note_king_attack() const {
        const Square king = board.king(them);
        const Bitboard diagonals = bishop_attacks(king, board.occupied());
        const Bitboard straights = rook_attacks(king, board.occupied());
        const Bitboard weak = ours.once & ~theirs.twice & (~theirs.once | theirs.by_type[King] | theirs.by_type[Queen]);
        const Bitboard safe = ~board.pieces(Us) & (~theirs.once | (weak & ours.twice));
        const auto can_check = [&](PieceType type, Bitboard from) { return (ours.by_type[type] & from & safe) != 0; };

        found.push_back(motif::safe_checks(can_check(Knight, knight_attacks(king)), can_check(Bishop, diagonals),
                                           can_check(Rook, straights), can_check(Queen, diagonals | straights)));
        found.push_back(motif::weak_squares(count(weak & king_attacks(king)), board.pieces(Us, Queen) != 0));
        found.push_back(motif::flight_squares(count(king_attacks(king) & ~board.pieces(them) & ~ours.once)));
        found.push_back(motif::open_lines(count((diagonals | straights) & ~board.occupied())));
    }

    Bitboard connected_pawns() const { return our_pawns & (ours.by_type[Pawn] | beside(our_pawns)); }

    BUDDHICHAL_INLINE void note_pawn_structure() const {
        const Bitboard isolated = our_pawns & ~beside(files_of(our_pawns));
        const Bitboard doubled = our_pawns & ahead_of(Us, our_pawns);
        const Bitboard backward = our_pawns & ~beside(our_pawns | ahead_of(Us, our_pawns));
        found.push_back(motif::weak_pawns(count(isolated), count(doubled), count(backward & ~files_of(their_pawns))));
        found.push_back(motif::connected_pawns(count(connected_pawns())));
    }

    Passage passage_of(Bitboard pawn) const {
        const Bitboard next = shift(pawn, forward(Us));
        if (next & board.pieces(them)) return Passage::Blocked;
        if (next & theirs.once) return Passage::NextSquareAttacked;
        return ahead_of(Us, pawn) & (theirs.once | board.pieces(them)) ? Passage::HinderedLater : Passage::Free;
    }

    BUDDHICHAL_INLINE void note_passed_pawn(Square pawn) const {
        const Square next = pawn + forward(Us);
        const int rank = relative_rank(Us, rank_of(pawn));
        found.push_back(motif::passed_pawn(rank, passage_of(bit(pawn)), contains(ours.once, next),
                                           contains(connected_pawns(), pawn)));
        found.push_back(motif::escort(rank, distance(board.king(Us), next)));
        found.push_back(motif::pursuit(rank, distance(board.king(them), next)));
    }
};

BUDDHICHAL_COUNTS_BITS void survey_both_sides(const Board& board, const AttackMaps& maps, ByColor<Motifs>& motifs) {
    const Control& white = maps.control[Color::White];
    const Control& black = maps.control[Color::Black];
    Survey<Color::White>{board, maps.reach, white, black, motifs[Color::White]}.note_all();
    Survey<Color::Black>{board, maps.reach, black, white, motifs[Color::Black]}.note_all();
}

}  // namespace

ByColor<Motifs> find_motifs(const Board& board, const AttackMaps& maps) {
    ByColor<Motifs> motifs;
    survey_both_sides(board, maps, motifs);
    return motifs;
}

}  // namespace buddhichal::nnue
