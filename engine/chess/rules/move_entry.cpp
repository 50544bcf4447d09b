#include "chess/rules/move_entry.h"

#include <algorithm>

#include "chess/notation/san.h"
#include "chess/rules/descriptions.h"
#include "chess/rules/illegal_castling.h"
#include "chess/rules/illegal_moves.h"
#include "chess/rules/lessons.h"

namespace buddhichal::rules {
namespace {

using notation::MovePattern;

constexpr std::string_view promotion_rule = "A pawn promotes to a queen, rook, bishop or knight.";

/// Why one interpretation of the player's text is illegal.
struct Rejection {
    std::string text;
    int priority = 0;  ///< Higher if the move is closer to being legal. Only the highest is shown.
};

// The values of `Rejection::priority`: the player has a piece of the named type, the move is given as coordinates, or
// only the promotion is wrong.
constexpr int piece_priority = 1;  // The piece's `Reachability` is added to this.
constexpr int coordinates_priority = 3;
constexpr int wrong_promotion_priority = 4;

/// Suggests the capture if the player wrote "d5" but meant exd5. Otherwise returns an empty string.
std::string hint_at_pawn_capture(const Position& position, const MovePattern& pattern) {
    if (pattern.mover != PieceType::Pawn) return "";
    for (const Move move : legal_moves(position)) {
        const bool is_pawn = type_of(position.piece_on(move.from())) == PieceType::Pawn;
        if (is_pawn && move.to() == pattern.to && file_of(move.from()) != file_of(move.to()))
            return fmt::format(" To capture there, write {}.", notation::to_san(position, move));
    }
    return "";
}

Bitboard allowed_origins(const MovePattern& pattern) {
    return (pattern.from_file ? file_squares(*pattern.from_file) : all_squares) &
           (pattern.from_rank ? rank_squares(*pattern.from_rank) : all_squares);
}

std::string why_no_such_piece(const Position& position, const MovePattern& pattern, PieceType type) {
    std::string place;
    if (pattern.from_file && pattern.from_rank) {
        place = " on " + name_of(lsb(allowed_origins(pattern)));
    } else if (pattern.from_file) {
        place = fmt::format(" on the {:c}-file", 'a' + *pattern.from_file);
    } else if (pattern.from_rank) {
        place = fmt::format(" on rank {}", *pattern.from_rank + 1);
    }
    return fmt::format("{} has no {}{}.", name_of(position.side_to_move()), piece_name(type), place);
}

Rejection explain_rejection(const Game& game, MovePattern pattern) {
    const Position& position = game.position();
    if (pattern.castling)
        return {explain_illegal_castling(game, *pattern.castling == notation::CastlingSide::Kingside)};

    pattern.promotion.reset();
    if (const auto moves = notation::legal_moves_matching(position, pattern); !moves.empty()) {
        const bool promotes = moves[0].is_promotion();
        return {std::string(promotes ? promotion_rule : "Only a pawn that reaches the far rank is promoted."),
                wrong_promotion_priority};
    }
    if (!pattern.mover)
        return {explain_illegal_move(game, lsb(allowed_origins(pattern)), pattern.to), coordinates_priority};

    const Bitboard pieces = position.board().pieces(position.side_to_move(), *pattern.mover) & allowed_origins(pattern);
    if (!pieces) return {why_no_such_piece(position, pattern, *pattern.mover)};
    const auto reachability = [&](Square from) { return reachability_of(position, from, pattern.to); };
    Square intended = lsb(pieces);
    for (const Square from : SquaresOf(pieces)) {
        if (reachability(from) > reachability(intended)) intended = from;
    }
    if (more_than_one(pieces) && reachability(intended) == Reachability::WrongGeometry) {
        return {fmt::format("None of your {}s can go to {}{}. {}", piece_name(*pattern.mover), name_of(pattern.to),
                            allowed_origins(pattern) == all_squares ? "" : " from there",
                            describe_movement(*pattern.mover)),
                piece_priority};
    }
    return {explain_illegal_move(game, intended, pattern.to) + hint_at_pawn_capture(position, pattern),
            piece_priority + index_of(reachability(intended))};
}

Result<EnteredMove> resolve_matches(const Position& position, const std::vector<Move>& moves) {
    const Move first = moves.front();
    if (moves.size() == 1) return EnteredMove{first};
    if (first.is_promotion() && std::ranges::all_of(moves, [&](Move move) { return move.from() == first.from(); })) {
        return EnteredMove{first, true};
    }
    std::vector<std::string> alternatives(moves.size());
    std::ranges::transform(moves, alternatives.begin(), [&](Move move) { return notation::to_san(position, move); });
    std::ranges::sort(alternatives);
    return fail("That could be more than one move. Say which: {}.", join_with_conjunction(alternatives, "or"));
}

}  // namespace

Result<EnteredMove> read_move(const Game& game, std::string_view text) {
    if (const Status in_progress = game.check_in_progress(); !in_progress) return in_progress.error();
    if (const auto letter = notation::foreign_piece_letter(text)) {
        return fail("No piece has the letter {}. Write K, Q, R, B or N, and a pawn's file in lower case.",
                    quote(*letter));
    }
    Rejection best{fmt::format("{} is not a move. Write one like e4, Nf3, g1f3 or O-O.", quote(text)), -1};
    std::vector<Move> moves;
    for (const MovePattern& pattern : notation::parse_move_patterns(text)) {
        // Stop at the first interpretation that matches, except after a capital B: BXC4 may be a pawn or a bishop move.
        if (!moves.empty() && !trim(text).starts_with('B')) break;
        const MoveList matches = notation::legal_moves_matching(game.position(), pattern);
        moves.insert(moves.end(), matches.begin(), matches.end());
        if (!matches.empty()) continue;
        if (Rejection rejection = explain_rejection(game, pattern); rejection.priority > best.priority)
            best = std::move(rejection);
    }
    if (!moves.empty()) return resolve_matches(game.position(), moves);
    return Error{best.text};
}

Result<Move> read_complete_move(const Game& game, std::string_view text) {
    const auto entered = read_move(game, text);
    if (!entered) return entered.error();
    if (!entered->needs_promotion_piece) return entered->move;
    return fail("Name the piece to promote to, as in {}.",
                notation::to_san(game.position(), entered->promoting_to(PieceType::Queen)));
}

Result<PieceType> read_promotion_piece(std::string_view text) {
    const std::string word = to_lower(trim(text));
    for (const PieceType type : {PieceType::Queen, PieceType::Rook, PieceType::Bishop, PieceType::Knight}) {
        const NepaliName nepali = nepali_name(type);
        if (word == std::string{letter_of(make_piece(Color::Black, type))} || word == piece_name(type) ||
            word == to_lower(nepali.latin) || word == nepali.devanagari) {
            return type;
        }
    }
    return Error{std::string(promotion_rule)};
}

}  // namespace buddhichal::rules
