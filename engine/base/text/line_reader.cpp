#include "base/text/line_reader.h"

namespace buddhichal {
namespace {

constexpr int end_of_input = std::char_traits<char>::eof();

}  // namespace

std::optional<TextLine> LineReader::next() {
    int unit = next_unit();
    if (after_carriage_return_ && unit == '\n') unit = next_unit();
    if (unit == end_of_input) return std::nullopt;

    TextLine line{.text = {}, .number = ++lines_read_};
    for (; unit != end_of_input && unit != '\n' && unit != '\r'; unit = next_unit()) {
        line.too_long = line.text.size() >= longest_;
        if (!line.too_long) append(line.text, unit);
    }
    after_carriage_return_ = unit == '\r';
    return line;
}

int LineReader::next_unit() {
    const int first = input_.sbumpc();
    if (encoding_ == Encoding::Unknown) {
        encoding_ = Encoding::Utf8;
        if (first == 0xFF && input_.sgetc() == 0xFE) encoding_ = Encoding::Utf16Little;
        if (first == 0xFE && input_.sgetc() == 0xFF) encoding_ = Encoding::Utf16Big;
    }
    if (encoding_ == Encoding::Utf8 || first == end_of_input) return first;

    const int second = input_.sbumpc();
    if (second == end_of_input) return end_of_input;
    return encoding_ == Encoding::Utf16Little ? second << 8 | first : first << 8 | second;
}

void LineReader::append(std::string& text, int unit) const {
    const auto put = [&](int byte) { text.push_back(static_cast<char>(byte)); };
    if (encoding_ == Encoding::Utf8 || unit < 0x80) {
        put(unit);
        return;
    }
    if (unit < 0x800) {
        put(0xC0 | unit >> 6);
    } else {
        put(0xE0 | unit >> 12);
        put(0x80 | (unit >> 6 & 0x3F));
    }
    put(0x80 | (unit & 0x3F));
}

}  // namespace buddhichal
