#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace buddhichal {

using Words = std::vector<std::string_view>;
using WordSpan = std::span<const std::string_view>;

constexpr bool is_digit(char character) {
    return character >= '0' && character <= '9';
}
constexpr bool is_ascii(char byte) {
    return (byte & 0x80) == 0;
}
constexpr bool is_all_ascii(std::string_view text) {
    char bits = 0;  // Unlike a search for the first other byte, this loop is vectorised.
    for (const char byte : text) bits = static_cast<char>(bits | byte);
    return is_ascii(bits);
}

constexpr bool is_upper(char character) {
    return character >= 'A' && character <= 'Z';
}
constexpr char to_lower(char character) {
    return is_upper(character) ? static_cast<char>(character - 'A' + 'a') : character;
}
constexpr char to_upper(char character) {
    return character >= 'a' && character <= 'z' ? static_cast<char>(character - 'a' + 'A') : character;
}

constexpr bool is_letter(char byte) {
    return is_upper(to_upper(byte));
}

/// A set of bytes, with a test that takes constant time.
class ByteSet {
public:
    explicit constexpr ByteSet(std::string_view bytes) {
        for (const char byte : bytes) members_[static_cast<unsigned char>(byte)] = true;
    }
    constexpr bool contains(char byte) const { return members_[static_cast<unsigned char>(byte)]; }

private:
    std::array<bool, 256> members_{};
};

std::string to_lower(std::string_view text);
inline bool equal_ignoring_case(std::string_view left, std::string_view right) {
    return std::ranges::equal(left, right, [](char a, char b) { return to_lower(a) == to_lower(b); });
}

/// Splits at white space, which here includes byte-order marks, no-break spaces, NUL and the DOS end-of-file character.
Words split_words(std::string_view text);
/// Removes the first word from the text, and returns it. It is empty if the text is all white space.
std::string_view take_word(std::string_view& text);
std::vector<std::string_view> split(std::string_view text, char separator);

/// The original text from the first word to the last, with its spacing. The words must be views into the same string.
std::string_view text_of(WordSpan words);

std::string_view trim(std::string_view text);

/// Removes one pair of straight or typographic quotation marks, if they enclose the text.
std::string_view unquote(std::string_view text);

/// Parses a decimal integer with an optional sign. Values that do not fit in 64 bits saturate.
std::optional<std::int64_t> parse_integer(std::string_view text);

/// Parses a finite number in the syntax of `strtod`.
std::optional<double> parse_double(std::string_view text);

bool is_utf8(std::string_view text);

/// Keeps valid UTF-8, and decodes every other byte as Windows-1252, a superset of the Latin-1 that PGN specifies.
std::string to_utf8(std::string_view text);
std::string to_utf8(std::u32string_view code_points);
std::u32string code_points_of(std::string_view text);

constexpr bool is_control(char32_t code_point) {
    return code_point < 0x20 || (code_point >= 0x7F && code_point < 0xA0);
}

/// Whether the character is a space of any width, or an invisible formatting character.
bool is_invisible(char32_t code_point);

/// The length in bytes of the first character if it is a space, a control character or invisible, and otherwise 0.
std::size_t leading_blank_length(std::string_view text);

/// Converts the text to UTF-8, and replaces each control character with a space.
std::string to_single_line(std::string_view text);

/// Escapes text for use as element content or as an attribute value, in XML or HTML.
std::string escape_xml(std::string_view text);

std::string replace_all(std::string_view text, std::string_view pattern, std::string_view replacement);

/// Makes user-supplied text safe for a one-line message: quotes it, truncates it and escapes unprintable bytes.
std::string quote(std::string_view text);

}  // namespace buddhichal
