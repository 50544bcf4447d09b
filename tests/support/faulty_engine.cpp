// A small make/unmake move generator that speaks enough UCI for perft, to test the perft debugger. It shares no code
// with the engine. Its argument names the one fault that it is to have.

#include <algorithm>
#include <array>
#include <cctype>
#include <cstdint>
#include <cstdlib>
#include <iostream>
#include <sstream>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace {

// Squares are numbered 16 × rank + file, so a square is on the board if it has none of the bits 0x88.
constexpr int no_square = -1;
constexpr std::array knight_steps{33, 31, 18, 14, -14, -18, -31, -33};
constexpr std::array king_steps{1, -1, 16, -16, 15, 17, -15, -17};  // The rook's four, then the bishop's.
constexpr std::array<std::pair<char, int>, 4> castling_corners{{{'K', 0x07}, {'Q', 0x00}, {'k', 0x77}, {'q', 0x70}}};

struct Move {
    int from;
    int to;
    char promotion = 0;
};

std::string name_of(int square) {
    return {static_cast<char>('a' + square % 16), static_cast<char>('1' + square / 16)};
}

std::string name_of(Move move) {
    return name_of(move.from) + name_of(move.to) + std::string(move.promotion != 0 ? 1 : 0, move.promotion);
}

bool is_on_board(int square) {
    return (square & 0x88) == 0;
}

class Board {
public:
    explicit Board(std::string fault) : fault_(std::move(fault)) {}

    /// Reads the rest of "position fen FEN [moves MOVE...]".
    void set_up(std::istream& words) {
        std::string placement;
        std::string side;
        std::string word;
        words >> word >> placement >> side >> rights_ >> word >> halfmoves_;
        is_white_ = side == "w";
        en_passant_ = word == "-" ? no_square : word[0] - 'a' + 16 * (word[1] - '1');
        squares_ = {};
        int square = 0x70;
        for (const char letter : placement) {
            if (std::isalpha(letter) != 0) at(square++) = letter;
            if (std::isdigit(letter) != 0) square += letter - '0';
            if (letter == '/') square -= 24;
        }
        while (words >> word) {
            const std::vector<Move> moves = pseudo_legal_moves();
            const auto named = std::ranges::find_if(moves, [&](Move move) { return name_of(move) == word; });
            if (named != moves.end()) make(*named);
        }
    }

    std::uint64_t perft(int depth, bool is_root) {
        if (depth == 0) return 1;
        if (has("stops-at-draws") && !is_root && halfmoves_ >= 100) return 0;
        std::uint64_t total = 0;
        for (const Move move : pseudo_legal_moves()) {
            const bool is_unchecked = (has("en-passant-unchecked") && is_en_passant(move)) ||
                                      (has("castles-into-check") && is_castling(move));
            const Undo undo = make(move);
            if (is_unchecked || !is_attacked(king_of(!is_white_), is_white_)) {
                const std::uint64_t nodes = perft(depth - 1, false);
                if (is_root) std::cout << name_of(move) << ": " << nodes << '\n';
                total += nodes;
            }
            unmake(move, undo);
        }
        return has("counts-mates") && !is_root ? std::max<std::uint64_t>(total, 1) : total;
    }

private:
    struct Undo {
        char mover;
        char victim;
        int victim_square;
        bool is_castling;
        std::string rights;
        int en_passant;
        int halfmoves;
    };

    bool has(std::string_view fault) const { return fault_ == fault; }
    char& at(int square) { return squares_.at(static_cast<std::size_t>(square)); }
    char piece_on(int square) const {
        return is_on_board(square) ? squares_.at(static_cast<std::size_t>(square)) : '\0';
    }
    char type_on(int square) const { return static_cast<char>(std::tolower(piece_on(square))); }
    static char colored(char type, bool white) { return white ? static_cast<char>(std::toupper(type)) : type; }
    bool holds(int square, bool white) const { return piece_on(square) != 0 && (piece_on(square) < 'a') == white; }
    int king_of(bool white) const {
        return static_cast<int>(std::ranges::find(squares_, colored('k', white)) - squares_.begin());
    }
    int forward() const { return is_white_ ? 16 : -16; }
    bool is_castling(Move move) const { return type_on(move.from) == 'k' && std::abs(move.to - move.from) == 2; }
    bool is_en_passant(Move move) const { return type_on(move.from) == 'p' && move.to == en_passant_; }
    static Move rook_move_of(Move castling) {
        return {castling.from + (castling.to > castling.from ? 3 : -4), (castling.from + castling.to) / 2};
    }

    bool is_attacked(int square, bool by_white) const {
        const auto is = [&](int from, char type) { return piece_on(from) == colored(type, by_white); };
        const int behind = square + (by_white ? -16 : 16);
        if (!has("pawns-give-no-check") && (is(behind - 1, 'p') || is(behind + 1, 'p'))) return true;
        for (std::size_t index = 0; index < king_steps.size(); ++index) {
            int from = square + king_steps[index];
            if (is(square + knight_steps[index], 'n') || (is(from, 'k') && !has("kings-touch"))) return true;
            while (is_on_board(from) && piece_on(from) == 0) from += king_steps[index];
            if (is(from, index < 4 ? 'r' : 'b') || is(from, 'q')) return true;
        }
        return false;
    }

    void add_pawn_move(std::vector<Move>& moves, int from, int to) const {
        const bool is_capture = from % 16 != to % 16;
        if ((to >= 0x10 && to < 0x70) || (has("capture-does-not-promote") && is_capture))
            return moves.push_back({from, to});
        for (const char type : std::string_view(has("no-underpromotion") ? "q" : "qrbn"))
            moves.push_back({from, to, type});
    }

    void add_pawn_moves(std::vector<Move>& moves, int from) const {
        const int ahead = from + forward();
        if (!is_on_board(ahead)) return;
        if (piece_on(ahead) == 0) add_pawn_move(moves, from, ahead);
        const bool can_pass = piece_on(ahead) == 0 || has("double-push-jumps");
        if (from / 16 == (is_white_ ? 1 : 6) && can_pass && piece_on(ahead + forward()) == 0)
            moves.push_back({from, ahead + forward()});
        for (int to : {ahead - 1, ahead + 1}) {
            if (has("pawn-wraps") && to % 16 == 8) to += 8;
            const bool takes_en_passant =
                to == en_passant_ && to != no_square && !(has("en-passant-one-way") && to > ahead);
            if (holds(to, !is_white_) || takes_en_passant) add_pawn_move(moves, from, to);
        }
    }

    void add_piece_moves(std::vector<Move>& moves, int from, char type) const {
        for (std::size_t index = type == 'b' ? 4 : 0; index < (type == 'r' ? 4U : 8U); ++index) {
            const int step = type == 'n' ? knight_steps[index] : king_steps[index];
            if (has("knight-table-typo") && type == 'n' && from == 0x52 && step == -14) continue;
            for (int to = from + step; is_on_board(to) && !holds(to, is_white_); to += step) {
                moves.push_back({from, to});
                if (type == 'n' || type == 'k' || (piece_on(to) != 0 && !has("sliders-pass-through"))) break;
            }
        }
    }

    void add_castling(std::vector<Move>& moves, char right, int corner) const {
        const int king = is_white_ ? 0x04 : 0x74;
        const int step = corner > king ? 1 : -1;
        if (rights_.find(right) == std::string::npos || corner / 16 != king / 16) return;
        for (int square = king + step; square != corner; square += step) {
            const bool is_b_file = square % 16 == 1;
            if (piece_on(square) != 0 && !(is_b_file && has("castles-over-b-file"))) return;
            if (is_b_file && has("b-file-must-be-safe") && is_attacked(square, !is_white_)) return;
        }
        if (is_attacked(king, !is_white_) && !has("castles-out-of-check")) return;
        if (is_attacked(king + step, !is_white_) && !has("castles-through-check")) return;
        moves.push_back({king, king + 2 * step});
    }

    std::vector<Move> pseudo_legal_moves() const {
        std::vector<Move> moves;
        for (int from = 0; from < 0x78; ++from) {
            if (!holds(from, is_white_)) continue;
            if (type_on(from) == 'p') {
                add_pawn_moves(moves, from);
            } else {
                add_piece_moves(moves, from, type_on(from));
            }
        }
        for (const auto& [right, corner] : castling_corners) add_castling(moves, right, corner);
        return moves;
    }

    void update_rights(Move move) {
        for (const auto& [right, corner] : castling_corners) {
            if ((move.from == corner && !has("rook-move-keeps-right")) ||
                (move.to == corner && !has("rook-capture-keeps-right")) ||
                (move.from == corner / 16 * 16 + 4 && !has("king-move-keeps-right")))
                std::erase(rights_, right);
        }
    }

    Undo make(Move move) {
        const int victim_square = is_en_passant(move) && !has("en-passant-leaves-pawn") ? move.to - forward() : move.to;
        Undo undo{at(move.from), at(victim_square), victim_square, is_castling(move) && !has("castling-leaves-rook"),
                  rights_,       en_passant_,       halfmoves_};
        const bool is_pawn = type_on(move.from) == 'p';
        if (undo.is_castling) std::swap(at(rook_move_of(move).from), at(rook_move_of(move).to));
        at(victim_square) = at(move.from) = 0;
        at(move.to) =
            move.promotion == 0 ? undo.mover : colored(has("always-queens") ? 'q' : move.promotion, is_white_);
        update_rights(move);
        if (!has("en-passant-never-expires")) en_passant_ = no_square;
        if (is_pawn && std::abs(move.to - move.from) == 32 && !has("en-passant-never-set"))
            en_passant_ = move.from + forward();
        halfmoves_ = is_pawn || undo.victim != 0 ? 0 : halfmoves_ + 1;
        is_white_ = !is_white_;
        return undo;
    }

    void unmake(Move move, const Undo& undo) {
        is_white_ = !is_white_;
        at(move.from) = has("unmake-keeps-promotion") ? at(move.to) : undo.mover;
        at(move.to) = 0;
        at(has("unmake-misplaces-pawn") ? move.to : undo.victim_square) = undo.victim;
        if (undo.is_castling) std::swap(at(rook_move_of(move).from), at(rook_move_of(move).to));
        if (!has("unmake-loses-rights")) rights_ = undo.rights;
        en_passant_ = undo.en_passant;
        halfmoves_ = undo.halfmoves;
    }

    std::string fault_;
    std::array<char, 128> squares_{};
    bool is_white_ = true;
    std::string rights_;
    int en_passant_ = no_square;
    int halfmoves_ = 0;
};

}  // namespace

// NOLINTNEXTLINE(bugprone-exception-escape): a fault may crash it, as it would a real engine.
int main(int argc, char** argv) {
    Board board(argc > 1 ? argv[1] : "");
    for (std::string line; std::getline(std::cin, line); std::cout.flush()) {
        std::istringstream words(line);
        std::string word;
        words >> word;
        if (word == "uci") std::cout << "uciok\n";
        if (word == "isready") std::cout << "readyok\n";
        if (word == "position") board.set_up(words);
        if (int depth = 0; word == "go" && words >> word >> depth) {
            const std::uint64_t nodes = board.perft(depth, true);
            std::cout << "Nodes searched: " << nodes << '\n';
        }
    }
}
