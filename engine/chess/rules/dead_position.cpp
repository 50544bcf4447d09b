#include "chess/rules/dead_position.h"

#include <algorithm>
#include <unordered_set>
#include <vector>

#include "chess/board/start_positions.h"
#include "chess/draws/draws.h"
#include "chess/rules/blockade.h"

namespace buddhichal::rules {
namespace {

// The search's budget is counted in moves tried ("effort"), not in time, so that every machine gives the same result.
// One blockade test is charged as `blockade_test_effort` moves.
constexpr int max_effort = 100'000;
constexpr int blockade_test_effort = 25;
/// The search gives up after this many open positions (see `is_open_position`). Such positions are almost never dead,
/// and have far too many continuations to search.
constexpr int max_open_positions = 40;

/// Not `noexcept`, which makes libstdc++ store each hash instead of computing it again.
struct BoardHash {
    std::size_t operator()(const Board& board) const {
        Bitboard hash = board.pieces(board.side_to_move);
        for (const Bitboard set : board.by_type) hash = (std::rotl(hash, 23) ^ set) * 0x9E3779B97F4A7C15;
        return hash;
    }
};

/// Whether both kings can move, and either no pawns are left or a knight, rook or queen has at least four quiet moves.
bool is_open_position(const Board& board) {
    const Bitboard pawns = board.pieces(PieceType::Pawn);
    for (const Color color : colors) {
        const Bitboard unavailable = board.pieces(color) | pawn_attacks(~color, pawns & board.pieces(~color));
        if (!(king_attacks(board.king(color)) & ~unavailable)) return false;
    }
    for (const PieceType type : {PieceType::Knight, PieceType::Rook, PieceType::Queen}) {
        for (const Square from : SquaresOf(board.pieces(type))) {
            if (count(piece_attacks(type, from, board.occupied()) & ~board.occupied()) >= 4) return true;
        }
    }
    return !pawns;
}

/// A depth-first search for a helpmate: any sequence of legal moves that ends in mate by one of the `sides_to_test`. It
/// prunes positions that static tests prove unwinnable.
class HelpmateSearch {
public:
    explicit HelpmateSearch(ByColor<bool> sides_to_test) : sides_to_test_(sides_to_test) {}

    /// Returns true if the search finishes within its budget without finding a mate.
    bool proves_no_mate(const Board& start) {
        constexpr std::size_t typical_position_count = 128;
        visited_.reserve(typical_position_count);
        stack_.reserve(typical_position_count);
        push(start, true);
        while (!stack_.empty()) {
            const PendingNode next = stack_.back();
            stack_.pop_back();
            const Board& board = *next.board;
            if (next.needs_static_test) {
                if (is_statically_unwinnable(board)) continue;
                open_positions_ += is_open_position(board);
            }
            if (effort_ > max_effort || open_positions_ > max_open_positions) return false;

            const bool is_mate =
                board.side_to_move == Color::White ? expand<Color::White>(board) : expand<Color::Black>(board);
            if (is_mate && sides_to_test_[~board.side_to_move]) return false;
        }
        return true;
    }

private:
    struct PendingNode {
        const Board* board;
        /// Set after a capture, a pawn move, a check evasion or a change of castling or en passant rights. After other
        /// moves, the static tests would be inconclusive, as they were for the parent.
        bool needs_static_test;
    };

    bool is_statically_unwinnable(const Board& board) {
        effort_ += blockade_test_effort;
        const auto has_material = [&](Color color) {
            return sides_to_test_[color] && more_than_one(board.pieces(color));
        };
        return std::ranges::none_of(colors, has_material) || has_insufficient_material(board) ||
               is_unwinnable_by_blockade(board, sides_to_test_);
    }

    void push(const Board& board, bool needs_static_test) {
        const auto [stored, is_new] = visited_.insert(board);
        if (!is_new) return;
        stack_.push_back({&*stored, needs_static_test});
        // Without a static test the position cannot be pruned. Counting it now ends a hopeless search far sooner.
        if (!needs_static_test) open_positions_ += is_open_position(board);
    }

    /// Pushes the board's children, and returns whether the side to move is checkmated. Captures and pawn moves go on
    /// top of the stack, since they lead soonest to an open position or a blockade.
    template <Color Us>
    bool expand(const Board& board) {
        const Threats threats = find_threats<Us, AttackMapMode::Always>(board);
        const bool has_check_or_en_passant = threats.checkers || board.en_passant != Square::None;
        const int effort_before = effort_;
        const auto try_move = [&](Move move, PieceType mover) {
            Board next = board;
            next.play<Us>(move, mover);
            ++effort_;
            push(next, has_check_or_en_passant || mover == PieceType::Pawn || next.pieces(~Us) != board.pieces(~Us) ||
                           next.castling_rooks != board.castling_rooks);
        };
        const auto first = static_cast<std::ptrdiff_t>(stack_.size());
        visit_moves<Us, MoveSet::All>(board, threats, try_move);
        std::partition(stack_.begin() + first, stack_.end(),
                       [](const PendingNode& node) { return !node.needs_static_test; });
        return threats.checkers && effort_ == effort_before;
    }

    ByColor<bool> sides_to_test_;
    std::unordered_set<Board, BoardHash> visited_;  ///< Whole boards, since a hash collision could hide a mate.
    std::vector<PendingNode> stack_;
    int effort_ = 0;
    int open_positions_ = 0;
};

}  // namespace

bool is_proved_dead(const Position& position) {
    // Nearly every game starts here, where the search is slow because neither king can move.
    if (position.board() == standard_setup().board) return false;
    return HelpmateSearch({true, true}).proves_no_mate(position.board());
}

bool is_proved_unwinnable(const Position& position, Color winner) {
    return HelpmateSearch({winner == Color::White, winner == Color::Black}).proves_no_mate(position.board());
}

}  // namespace buddhichal::rules
