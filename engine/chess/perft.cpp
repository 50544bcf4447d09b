#include "chess/perft.h"

#include "chess/generator.h"
#include "chess/legal_moves.h"

namespace buddhichal {
namespace {

struct MoveCounter {
    int total = 0;

    template <PieceType Type>
    void piece_moves(Square /*from*/, Bitboard targets) {
        total += count(targets);
    }
    void pawn_moves(int /*offset*/, Bitboard targets) { total += count(targets); }
    void promotions(int /*offset*/, Bitboard targets) { total += 4 * count(targets); }
    void single_move(Move /*move*/, PieceType /*mover*/) { ++total; }
};

template <Color Us>
[[gnu::noinline]] std::uint64_t count_moves(const Board& board) {
    const Threats threats = find_threats<Us, AttackMap::IfKingCanMove>(board);
    MoveCounter counter;
    Generator<Us, MoveSet::All, MoveCounter>(board, threats, counter).run();
    return static_cast<std::uint64_t>(counter.total);
}

/// For a depth of at least 2.
template <Color Us>
std::uint64_t count_paths(const Board& board, int depth, const std::atomic<bool>& stop) {
    if (stop.load(std::memory_order_relaxed)) return 0;
    std::uint64_t total = 0;
    const Threats threats = find_threats<Us, AttackMap::IfKingCanMove>(board);
    visit_moves<Us, MoveSet::All>(
        board, threats, [&](Move move, PieceType mover) __attribute__((always_inline)) {
            Board next = board;
            next.play<Us>(move, mover);
            total += depth == 2 ? count_moves<~Us>(next) : count_paths<~Us>(next, depth - 1, stop);
        });
    return total;
}

std::uint64_t count_from(const Position& position, int depth, const std::atomic<bool>& stop) {
    if (depth <= 0) return 1;
    if (depth == 1) return static_cast<std::uint64_t>(legal_moves(position).size());
    return position.side_to_move() == Color::White ? count_paths<Color::White>(position.board(), depth, stop)
                                                   : count_paths<Color::Black>(position.board(), depth, stop);
}

}  // namespace

std::uint64_t perft(const Position& position, int depth) {
    const std::atomic<bool> never = false;
    return count_from(position, depth, never);
}

std::optional<std::uint64_t> perft_divide(const Position& position, int depth, const std::atomic<bool>& stop,
                                          const std::function<void(Move, std::uint64_t)>& report) {
    if (depth <= 0) return 1;
    std::uint64_t total = 0;
    for (const Move move : legal_moves(position)) {
        const std::uint64_t paths = count_from(position.after(move), depth - 1, stop);
        if (stop) return std::nullopt;
        report(move, paths);
        total += paths;
    }
    return total;
}

}  // namespace buddhichal
