#include "notation/perft_suite.h"

#include <limits>

#include "base/text.h"

namespace buddhichal::notation {
namespace {

/// The 3 of "D3".
std::optional<std::int64_t> depth_of_opcode(std::string_view word) {
    if (word.size() < 2 || to_lower(word[0]) != 'd' || !is_digit(word[1])) return std::nullopt;
    return parse_integer(word.substr(1));
}

Result<PerftCount> parse_count(std::int64_t depth, WordSpan operands) {
    const auto paths = operands.size() == 1 ? parse_integer(operands[0]) : std::nullopt;
    if (!paths || *paths < 0) return fail("D{} needs one count, and has {}", depth, quote(text_of(operands)));
    return PerftCount{static_cast<int>(std::min<std::int64_t>(depth, std::numeric_limits<int>::max())),
                      static_cast<std::uint64_t>(*paths)};
}

}  // namespace

bool is_filler_line(std::string_view line) {
    line = trim(line);
    return line.empty() || line.starts_with('#') || line.starts_with("//");
}

Result<PerftCase> parse_perft_case(std::string_view line, Variant variant) {
    line = unquote(trim(line));
    auto fen = parse_fen(line, variant);
    if (!fen) return fen.error();

    PerftCase parsed{std::move(*fen), {}};
    // Standard EPD has no semicolon before the first operation, so it may follow the FEN's four fields.
    std::size_t fen_words = 4;
    for (const std::string_view operation : split(line, ';')) {
        const Words words = split_words(operation);
        std::size_t opcode = std::exchange(fen_words, 0);
        while (opcode > 0 && opcode < words.size() && parse_integer(words[opcode])) ++opcode;
        if (opcode >= words.size()) continue;

        if (const auto depth = depth_of_opcode(words[opcode])) {
            const auto listed = parse_count(*depth, WordSpan(words).subspan(opcode + 1));
            if (!listed) return listed.error();
            parsed.counts.push_back(*listed);
        }
    }
    if (parsed.counts.empty()) return fail("no count follows the position: add one such as ';D1 20'");
    return parsed;
}

}  // namespace buddhichal::notation
