#include "chess/notation/fen.h"

#include <algorithm>

#include "base/text/text.h"
#include "chess/board/validation.h"

namespace buddhichal {
namespace {

constexpr int max_fen_counter = 1'000'000;

Status read_rank(std::string_view row, int rank, Setup& setup) {
    std::size_t file = 0;
    for (const char letter : row) {
        if (letter >= '1' && letter <= '8') {
            file += static_cast<std::size_t>(letter - '0');
            continue;
        }
        const auto piece = piece_from_letter(letter);
        if (!piece) return fail("rank {} holds {}, which is not a piece", rank + 1, quote({&letter, 1}));
        if (file < 8) setup.put(*piece, make_square(static_cast<int>(file), rank));
        ++file;
    }
    if (file != 8) return fail("rank {} has {} squares, not 8", rank + 1, file);
    return success;
}

Status read_placement(std::string_view field, Setup& setup) {
    if (field.ends_with('/')) field.remove_suffix(1);
    const auto rows = split(field, '/');
    if (rows.size() != 8) return fail("the board {} needs 8 ranks, and has {}", quote(field), rows.size());
    int rank = 7;
    for (const std::string_view row : rows) {
        if (Status read = read_rank(row, rank--, setup); !read) return read;
    }
    return success;
}

Status read_side(std::string_view field, Setup& setup) {
    const std::string side = to_lower(field);
    if (side != "w" && side != "b") return fail("the side to move is {}, not w or b", quote(field));
    setup.board.side_to_move = side == "w" ? Color::White : Color::Black;
    return success;
}

bool is_file_letter(char letter) {
    return to_lower(letter) >= 'a' && to_lower(letter) <= 'h';
}

/// The square of the rook that a castling letter refers to. In X-FEN, K and Q mean the outermost rook on that side.
Square castling_rook_square(char letter, const Setup& setup) {
    const Color color = is_upper(letter) ? Color::White : Color::Black;
    const int rank = relative_rank(color, 0);
    if (is_file_letter(letter)) return make_square(to_lower(letter) - 'a', rank);

    const bool east = to_lower(letter) == 'k';
    const Bitboard rooks = setup.board.pieces(color, PieceType::Rook) & back_rank(color);
    if (setup.chess960 && rooks) {
        const Square outermost = east ? msb(rooks) : lsb(rooks);
        if (east == (outermost > setup.board.king(color))) return outermost;
    }
    return make_square(east ? 7 : 0, rank);
}

/// Whether a castling letter is a file letter (as in Shredder-FEN) whose king and rook are in place. A right whose king
/// or rook is missing is dropped, and must not turn a standard position into a Chess960 one.
bool implies_chess960(char letter, Setup setup) {
    setup.chess960 = true;
    setup.board.castling_rooks = bit(castling_rook_square(letter, setup));
    return is_file_letter(letter) && usable_castling_rooks(setup);
}

Status read_castling(std::string_view field, Setup& setup, std::vector<std::string>& notes) {
    std::string letters(field);
    std::erase(letters, '-');
    if (letters.size() > 4 || !looks_like_castling_rights(letters)) {
        return fail("the castling rights are {}, not '-' or up to four of KQkq or the rooks' files", quote(field));
    }
    setup.chess960 |= std::ranges::any_of(letters, [&](char letter) { return implies_chess960(letter, setup); });
    for (const char letter : letters) setup.board.castling_rooks |= bit(castling_rook_square(letter, setup));

    const Bitboard usable = usable_castling_rooks(setup);
    std::erase_if(letters, [&](char letter) { return contains(usable, castling_rook_square(letter, setup)); });
    if (!letters.empty()) {
        notes.push_back(fmt::format("dropped castling rights {}: the king or rook is not in place", letters));
    }
    return success;
}

Status read_en_passant(std::string_view field, Setup& setup, std::vector<std::string>& notes) {
    if (field == "-") return success;
    const auto square = parse_square(field);
    if (!square) return fail("the en-passant field is {}, not '-' or a square", quote(field));
    setup.board.en_passant = *square;
    if (!follows_double_push(setup.board)) {
        notes.push_back(fmt::format("dropped en-passant square {}: no pawn has just passed it", name_of(*square)));
    }
    return success;
}

Status read_counter(std::string_view field, std::string_view name, int min_value, int& counter) {
    const auto value = parse_integer(field);
    if (!value || *value < 0 || *value > max_fen_counter) {
        return fail("the {} is {}, not a number from 0 to {}", name, quote(field), max_fen_counter);
    }
    counter = std::max(static_cast<int>(*value), min_value);
    return success;
}

/// Fills in the omitted fields with defaults. EPD stores the halfmove clock and the move number in the `hmvc` and
/// `fmvn` operations.
void complete_fields(FenFields& split) {
    const auto operand_of = [&](std::string_view opcode, const char* fallback) {
        const auto found = std::ranges::find(split.operations, opcode, &EpdOperation::opcode);
        return found == split.operations.end() ? fallback : found->operands;
    };
    while (split.fields.size() > 4 && split.fields.back() == "-") split.fields.pop_back();
    if (split.fields.size() < 4) split.fields.resize(4, "-");
    if (split.fields.size() < 5) split.fields.push_back(operand_of("hmvc", "0"));
    if (split.fields.size() < 6) split.fields.push_back(operand_of("fmvn", "1"));
}

std::string write_placement(const Position& position) {
    std::string text;
    for (int rank = 7; rank >= 0; --rank) {
        for (int file = 0; file < 8; ++file) {
            const Piece piece = position.piece_on(make_square(file, rank));
            if (piece != Piece::None) {
                text += letter_of(piece);
            } else if (file > 0 && is_digit(text.back())) {
                ++text.back();
            } else {
                text += '1';
            }
        }
        if (rank > 0) text += '/';
    }
    return text;
}

std::string write_castling(const Position& position) {
    std::string text;
    for (const Color color : colors) {
        for (int file = 7; file >= 0; --file) {
            if (!contains(position.board().castling_rooks, make_square(file, relative_rank(color, 0)))) continue;
            const char side_letter = file == 7 ? 'k' : 'q';
            const char letter = position.is_chess960() ? static_cast<char>('a' + file) : side_letter;
            text += color == Color::White ? to_upper(letter) : letter;
        }
    }
    return text.empty() ? "-" : text;
}

}  // namespace

Result<ParsedFen> parse_fen(std::string_view text, Variant variant) {
    auto split = split_fen(text);
    if (!split) return split.error();
    const auto& fields = split->fields;
    if (fields.empty()) return fail("the FEN is empty");

    Setup setup{.board = {}, .chess960 = variant == Variant::Chess960};
    if (const Status read = read_placement(fields[0], setup); !read) return read.error();
    if (fields.size() < 2) return fail("the FEN does not say whose move it is: add w or b");
    if (const Status read = read_side(fields[1], setup); !read) return read.error();
    if (const Status playable = check_playable(setup.board); !playable) return playable.error();

    complete_fields(*split);
    std::vector<std::string> notes;
    if (const Status read = read_castling(fields[2], setup, notes); !read) return read.error();
    if (const Status read = read_en_passant(fields[3], setup, notes); !read) return read.error();
    if (const Status read = read_counter(fields[4], "half-move clock", 0, setup.halfmove_clock); !read) {
        return read.error();
    }
    if (const Status read = read_counter(fields[5], "move number", 1, setup.move_number); !read) return read.error();

    const auto position = Position::from_setup(setup);
    if (!position) return position.error();
    return ParsedFen{*position, std::move(notes), std::move(split->operations),
                     follows_double_push(setup.board) ? setup.board.en_passant : Square::None};
}

std::string to_fen(const Position& position) {
    return to_fen(position, position.board().en_passant);
}

std::string to_fen(const Position& position, Square en_passant) {
    return fmt::format("{} {} {} {} {} {}", write_placement(position),
                       position.side_to_move() == Color::White ? 'w' : 'b', write_castling(position),
                       en_passant == Square::None ? "-" : name_of(en_passant), position.halfmove_clock(),
                       position.move_number());
}

}  // namespace buddhichal
