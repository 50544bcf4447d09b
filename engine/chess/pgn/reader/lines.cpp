#include "chess/pgn/reader/lines.h"

#include <algorithm>
#include <iterator>

#include "base/system/files.h"
#include "base/text/text.h"

namespace buddhichal::notation {
namespace {

bool is_unicode_space(char32_t code_point) {
    return (code_point >= 0x2000 && code_point <= 0x200A) ||
           std::u32string_view(U"\u00A0\u1680\u2028\u2029\u202F\u205F\u3000").find(code_point) !=
               std::u32string_view::npos;
}

std::string normalise_spaces(std::string_view line) {
    std::u32string code_points = code_points_of(line);
    std::erase(code_points, U'\uFEFF');
    std::ranges::replace_if(code_points, is_unicode_space, U' ');
    return to_utf8(code_points);
}

}  // namespace

std::optional<TextLine> PgnLines::next() {
    if (!pushback_.empty()) {
        TextLine line = std::move(pushback_.front());
        pushback_.pop_front();
        return line;
    }
    auto line = is_compressed_ ? std::nullopt : reader_.next();
    if (!line) return std::nullopt;
    is_compressed_ = line->number == 1 && starts_compressed(line->text);
    if (is_compressed_) return line;
    if (line->text.starts_with('>')) line->text.erase(0, line->text.find_first_not_of("> "));  // A quoted e-mail.
    if (is_all_ascii(line->text)) return line;
    if (!first_non_utf8_line_ && !line->too_long && !is_utf8(line->text)) first_non_utf8_line_ = line->number;
    line->text = normalise_spaces(line->text);
    return line;
}

void PgnLines::put_back(std::vector<TextLine> lines) {
    pushback_.insert(pushback_.begin(), std::make_move_iterator(lines.begin()), std::make_move_iterator(lines.end()));
}

}  // namespace buddhichal::notation
