#include "coach/analysis/task.h"

#include "base/text/text.h"
#include "chess/notation/san.h"

namespace buddhichal::analysis {
namespace {

Status read_mate(std::string_view operand, EpdExpectation& expected) {
    constexpr int max_mate_moves = 1000;
    const auto moves = parse_integer(operand.substr(operand.starts_with('#') ? 1 : 0));
    if (!moves || *moves == 0 || *moves < -max_mate_moves || *moves > max_mate_moves)
        return fail("{} is not a valid mate distance", quote(operand));
    expected.mate_in = static_cast<int>(*moves);
    return success;
}

Status read_move_operands(std::string_view operands, const Position& position, std::vector<Move>& moves) {
    const std::string spaced = replace_all(operands, ",", " ");
    const Words words = split_words(spaced);
    for (const std::string_view word : words) {
        const bool is_numbered = is_digit(word.front()) && word.find('.') != std::string_view::npos;
        const std::string_view text = is_numbered ? word.substr(word.rfind('.') + 1) : word;
        if (text.find_first_not_of("+#!?") == std::string_view::npos) continue;  // A detached mark, as in Ra8 +.
        const auto move = notation::parse_san(position, text);
        if (!move) return move.error();
        moves.push_back(*move);
    }
    return moves.empty() ? fail("it names no move") : Status(success);
}

Status read_operation(const EpdOperation& operation, AnalysisTask& task) {
    const std::string_view operands = unquote(operation.operands);
    const Position& position = task.position_history.position();
    // Without this check, an operation that follows the quoted string would be silently ignored.
    if (const std::size_t end = operands.rfind('"');
        operands.starts_with('"') && end > 0 && end + 1 < operands.size()) {
        return fail("a semicolon is missing before {}", quote(trim(operands.substr(end + 1))));
    }
    if (operation.opcode == "id") task.id = to_utf8(operands);
    if (operation.opcode == "dm") return read_mate(operands, task.expected);
    // Some problem collections write "bm #5" for "dm 5".
    if (operation.opcode == "bm" && operands.starts_with('#')) return read_mate(operands, task.expected);
    if (operation.opcode == "bm") return read_move_operands(operands, position, task.expected.best);
    if (operation.opcode == "am") return read_move_operands(operands, position, task.expected.avoided);
    return success;
}

}  // namespace

InputItem read_position(std::string_view text, Variant variant) {
    auto parsed = parse_fen(text, variant);
    if (!parsed) return {{}, parsed.error()};
    AnalysisTask task{PositionHistory(parsed->position)};
    for (const EpdOperation& operation : parsed->operations) {
        if (const Status read = read_operation(operation, task); !read)
            return {{}, fail("{}: {}", operation.opcode, read.error().message)};
    }
    return {{}, std::move(task), std::move(parsed->notes)};
}

}  // namespace buddhichal::analysis
