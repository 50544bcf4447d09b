#include "chess/notation/san.h"

#include <algorithm>
#include <array>
#include <utility>

#include "base/text/text.h"
#include "chess/draws/draws.h"
#include "chess/movegen/legal_moves.h"
#include "chess/notation/fen.h"
#include "chess/notation/move_text.h"

namespace buddhichal::notation {
namespace {

using Substitution = std::pair<std::string_view, std::string_view>;
// clang-format off
constexpr std::array<Substitution, 15> unicode_substitutions{{
    {"♔", "K"}, {"♕", "Q"}, {"♖", "R"}, {"♗", "B"}, {"♘", "N"}, {"♙", "P"},
    {"♚", "K"}, {"♛", "Q"}, {"♜", "R"}, {"♝", "B"}, {"♞", "N"}, {"♟", "P"},
    {"×", "x"}, {"–", "-"}, {"‑", "-"}}};
// clang-format on

/// Converts figurines to letters, and removes punctuation, capture and check marks, and an "e.p." suffix.
std::string normalise_san(std::string_view text) {
    std::string san(text);
    if (!is_all_ascii(text)) {
        for (const auto& [symbol, letter] : unicode_substitutions) san = replace_all(san, symbol, letter);
    }
    static constexpr ByteSet ignored("xX:-=/()+#!?. \t");
    std::erase_if(san, [](char letter) { return ignored.contains(letter); });
    if (san.size() >= 2 && equal_ignoring_case(std::string_view(san).substr(san.size() - 2), "ep"))
        san.resize(san.size() - 2);
    return san;
}

std::optional<PieceType> type_from_letter(char letter) {
    static constexpr ByteSet letters(piece_letters);
    const auto piece = letters.contains(letter) ? piece_from_letter(letter) : std::nullopt;
    return piece ? std::optional(type_of(*piece)) : std::nullopt;
}

/// Parses the part after the piece letter: [file] [rank] square [promotion].
std::optional<MovePattern> parse_move_body(std::string_view body, std::optional<PieceType> mover) {
    MovePattern pattern{.mover = mover};
    if (!body.empty() && !is_digit(body.back())) {
        pattern.promotion = type_from_letter(body.back());
        if (!pattern.promotion) return std::nullopt;
        body.remove_suffix(1);
    }
    const auto to = body.size() >= 2 ? parse_square(body.substr(body.size() - 2)) : std::nullopt;
    if (!to) return std::nullopt;
    pattern.to = *to;
    body.remove_suffix(2);

    const auto take_coordinate = [&](char first) -> std::optional<int> {
        const int index = body.empty() ? -1 : to_lower(body.front()) - first;
        if (index < 0 || index > 7) return std::nullopt;
        body.remove_prefix(1);
        return index;
    };
    pattern.from_file = take_coordinate('a');
    pattern.from_rank = take_coordinate('1');
    if (!body.empty()) return std::nullopt;

    if (!mover && !(pattern.from_file && pattern.from_rank)) {
        if (pattern.from_rank) return std::nullopt;
        pattern.mover = PieceType::Pawn;
        pattern.from_file = pattern.from_file.value_or(file_of(*to));
    }
    return pattern;
}

bool has_mixed_case(std::string_view san) {
    return is_upper(san.front()) && std::ranges::any_of(san, [](char c) { return c != to_upper(c); });
}

/// Whether text that parses as a pawn move is more likely to be a piece move in another language: Cc3 is a French
/// knight move, and Dxe5 a German queen move. Exd5 still counts as a pawn move, since phone keyboards capitalise the
/// first letter of exd5.
bool is_foreign_piece_move(std::string_view san, const MovePattern& as_pawn) {
    if (san.size() < 3 || is_digit(san[1])) return false;
    return as_pawn.from_file == file_of(as_pawn.to) || (has_mixed_case(san) && san.front() != 'E');
}

CastlingSide castling_side_of(Move castling) {
    return castling.to() > castling.from() ? CastlingSide::Kingside : CastlingSide::Queenside;
}

/// Whether `square` is a valid way to write the move's destination. For castling, that is the rook's square, or the
/// king's destination if it is unambiguous.
bool has_destination(Move move, Square square) {
    return move.to() == square || (is_unambiguous_castling(move) && move.castling_king_to() == square);
}

bool matches_pattern(const MovePattern& pattern, Move move, PieceType mover) {
    if (pattern.castling) return move.is_castling() && castling_side_of(move) == *pattern.castling;
    return has_destination(move, pattern.to) && pattern.mover.value_or(mover) == mover &&
           pattern.from_file.value_or(file_of(move.from())) == file_of(move.from()) &&
           pattern.from_rank.value_or(rank_of(move.from())) == rank_of(move.from()) &&
           (!pattern.promotion || (move.is_promotion() && move.promoted_type() == *pattern.promotion));
}

/// Whether the pattern could match castling, a promotion or an en passant capture.
bool may_be_special(const Position& position, const MovePattern& pattern) {
    const Color us = position.side_to_move();
    if (pattern.mover == PieceType::King) return (position.board().castling_rooks & back_rank(us)) != 0;
    return pattern.mover == PieceType::Pawn &&
           (contains(back_rank(~us), pattern.to) || pattern.to == position.board().en_passant);
}

/// The pieces of this type that might have a normal move to the square. Testing these is faster than generating moves.
Bitboard possible_origins(const Board& board, PieceType type, Square to) {
    const Color us = board.side_to_move;
    if (type != PieceType::Pawn) return board.pieces(us, type) & piece_attacks(type, to, board.occupied());
    const Bitboard on_file = file_squares(file_of(to));
    return board.pieces(us, type) & (contains(board.occupied(), to) ? pawn_attacks(~us, bit(to)) : on_file);
}

/// SAN disambiguation: the origin's file, rank or both, if another piece of the same type can move to the same square.
std::string disambiguation(const Position& position, Move move, PieceType mover) {
    Bitboard other_origins = 0;
    for (const Move other : legal_moves_matching(position, {.mover = mover, .to = move.to()})) {
        if (other.from() != move.from()) other_origins |= bit(other.from());
    }
    std::string origin = name_of(move.from());
    if (!other_origins) return "";
    if (!(other_origins & file_squares(file_of(move.from())))) return origin.substr(0, 1);
    if (!(other_origins & rank_squares(rank_of(move.from())))) return origin.substr(1);
    return origin;
}

std::string san_without_check(const Position& position, Move move) {
    if (move.is_castling()) return castling_side_of(move) == CastlingSide::Kingside ? "O-O" : "O-O-O";
    const auto piece_letter = [](PieceType type) { return letter_of(make_piece(Color::White, type)); };
    const PieceType mover = type_of(position.piece_on(move.from()));
    const bool captures = position.captured_type(move) != PieceType::None;

    std::string text;
    if (mover != PieceType::Pawn) {
        text = piece_letter(mover) + disambiguation(position, move, mover);
    } else if (captures) {
        text = name_of(move.from()).substr(0, 1);
    }
    if (captures) text += 'x';
    text += name_of(move.to());
    if (move.is_promotion()) text += {'=', piece_letter(move.promoted_type())};
    return text;
}

}  // namespace

FixedList<MovePattern, 2> parse_move_patterns(std::string_view text) {
    const std::string san = normalise_san(text);
    FixedList<MovePattern, 2> patterns;
    if (san.size() < 2) return patterns;
    if (san.size() <= 3 &&
        std::ranges::all_of(san, [](char letter) { return to_lower(letter) == 'o' || letter == '0'; })) {
        patterns.push_back({.castling = san.size() == 2 ? CastlingSide::Kingside : CastlingSide::Queenside});
        return patterns;
    }

    const auto piece_type = type_from_letter(san.front());
    const auto with_piece = piece_type ? parse_move_body(std::string_view(san).substr(1), piece_type) : std::nullopt;

    // In Bxc3 the B is certainly a bishop. In bxc3 or BXC3 it may also be a file.
    const bool names_piece = with_piece && has_mixed_case(san);
    const auto without_piece = names_piece ? std::nullopt : parse_move_body(san, std::nullopt);
    if (without_piece && !is_foreign_piece_move(san, *without_piece)) patterns.push_back(*without_piece);
    if (with_piece) patterns.push_back(*with_piece);
    return patterns;
}

std::optional<std::string> foreign_piece_letter(std::string_view text) {
    const std::string san = normalise_san(text);
    if (san.size() < 3 || !parse_move_patterns(text).empty()) return std::nullopt;
    const std::size_t length =
        std::max<std::size_t>(1, static_cast<std::size_t>(std::ranges::find_if(san, is_ascii) - san.begin()));
    const bool could_be_letter = is_letter(san.front()) || !is_ascii(san.front());
    if (could_be_letter && parse_move_body(san.substr(length), PieceType::Knight)) return san.substr(0, length);
    const auto pawn_move = parse_move_body(san.substr(0, san.size() - 1), std::nullopt);
    const bool promotes =
        pawn_move && (rank_of(pawn_move->to) == 0 || rank_of(pawn_move->to) == 7) && is_upper(san.back());
    return promotes ? std::optional(san.substr(san.size() - 1)) : std::nullopt;
}

MoveList legal_moves_matching(const Position& position, const MovePattern& pattern) {
    MoveList moves;
    const auto add_if_matching = [&](Move move, PieceType mover) {
        if (matches_pattern(pattern, move, mover)) moves.push_back(move);
    };
    if (!pattern.mover || may_be_special(position, pattern)) {
        for_each_move<MoveSet::All>(position, add_if_matching);
        return moves;
    }
    const PieceType type = *pattern.mover;
    for (const Square from : SquaresOf(possible_origins(position.board(), type, pattern.to))) {
        const Move move = Move::normal(from, pattern.to);
        if (is_legal(position, move)) add_if_matching(move, type);
    }
    return moves;
}

Result<Move> parse_san(const Position& position, std::string_view text) {
    const FixedList<MovePattern, 2> patterns = parse_move_patterns(text);
    if (patterns.empty()) {
        const auto letter = foreign_piece_letter(text);
        if (!letter) return fail("{} is not a move", quote(text));
        return fail("{} has the piece letter {}, and only the English K, Q, R, B and N are read", quote(text),
                    quote(*letter));
    }
    for (const MovePattern& pattern : patterns) {
        const MoveList moves = legal_moves_matching(position, pattern);
        if (moves.empty()) continue;
        if (moves.size() == 1) return moves[0];
        if (moves[0].is_promotion() && !pattern.promotion) {
            return fail("{} must name the piece to promote to", quote(text));
        }
        return fail("{} could be {} or {}", quote(text), to_san(position, moves[0]), to_san(position, moves[1]));
    }
    return fail("{} is not legal in {}", quote(text), to_fen(position));
}

std::string to_san(const Position& position, Move move) {
    std::string text = san_without_check(position, move);
    const Position next = position.after(move);
    if (next.in_check()) text += is_checkmate(next) ? '#' : '+';
    return text;
}

}  // namespace buddhichal::notation
