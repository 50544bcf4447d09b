#include "frontends/uci/options.h"

#include <algorithm>
#include <utility>

#include <fmt/ranges.h>

#include "base/system/platform.h"
#include "base/text/text.h"

namespace buddhichal::uci {
namespace {

constexpr std::string_view empty_string = "<empty>";

/// Converts to lower case and removes spaces, since option names match regardless of both.
std::string normalise_name(std::string_view name) {
    std::string letters;
    for (const std::string_view word : split_words(name)) letters += to_lower(word);
    return letters;
}

std::optional<bool> parse_boolean(std::string_view text) {
    const std::string word = to_lower(text);
    if (word == "true" || word == "on" || word == "yes" || word == "1") return true;
    if (word == "false" || word == "off" || word == "no" || word == "0") return false;
    return std::nullopt;
}

}  // namespace

void Options::add_spin(std::string name, int default_value, Range range, std::function<Status(int)> apply) {
    options_.push_back({std::move(name),
                        fmt::format("spin default {} min {} max {}", default_value, range.min, range.max),
                        [range, apply = std::move(apply)](std::string_view text) -> Status {
                            const auto value = parse_integer(text);
                            if (value && *value >= range.min && *value <= range.max) {
                                return apply(static_cast<int>(*value));
                            }
                            return fail("{} is not a whole number from {} to {}", quote(text), range.min, range.max);
                        }});
}

void Options::add_clamped_spin(const std::string& name, int default_value, Range range,
                               std::function<Status(int)> apply, NoteHandler on_note) {
    add_spin(name, default_value, range, std::move(apply));
    auto& apply_text = options_.back().apply;
    apply_text = [name, range, apply_in_range = apply_text, on_note = std::move(on_note)](std::string_view text) {
        const auto value = parse_integer(text);
        if (!value || (*value >= range.min && *value <= range.max)) return apply_in_range(text);
        const int nearest = *value < range.min ? range.min : range.max;
        on_note(fmt::format("{} goes from {} to {}, so it is set to {}", name, range.min, range.max, nearest));
        return apply_in_range(std::to_string(nearest));
    };
}

void Options::add_check(std::string name, bool default_value, std::function<Status(bool)> apply) {
    options_.push_back({std::move(name), fmt::format("check default {}", default_value),
                        [apply = std::move(apply)](std::string_view text) -> Status {
                            const auto value = parse_boolean(text);
                            if (!value) return fail("{} is neither true nor false", quote(text));
                            return apply(*value);
                        }});
}

void Options::add_combo(std::string name, std::span<const std::string_view> choices, std::size_t default_value,
                        std::function<Status(std::size_t)> apply) {
    options_.push_back({std::move(name),
                        fmt::format("combo default {} var {}", choices[default_value], fmt::join(choices, " var ")),
                        [choices, apply = std::move(apply)](std::string_view text) -> Status {
                            for (std::size_t index = 0; index < choices.size(); ++index) {
                                if (equal_ignoring_case(text, choices[index])) return apply(index);
                            }
                            return fail("{} is not one of {}", quote(text), fmt::join(choices, ", "));
                        }});
}

void Options::add_string(std::string name, std::function<Status(const std::string&)> apply) {
    options_.push_back({std::move(name), fmt::format("string default {}", empty_string),
                        [apply = std::move(apply)](std::string_view text) {
                            return apply(equal_ignoring_case(text, empty_string) ? "" : path_to_utf8(text));
                        }});
}

void Options::add_button(std::string name, std::function<void()> on_press) {
    options_.push_back(
        {std::move(name), "button", [on_press = std::move(on_press)](std::string_view /*text*/) -> Status {
             on_press();
             return success;
         }});
}

std::string Options::option_lines() const {
    std::string lines;
    for (const Option& option : options_) {
        lines += fmt::format("option name {} type {}\n", option.name, option.description);
    }
    return lines;
}

Status Options::set(std::string_view arguments) const {
    const Words all_words = split_words(arguments);
    WordSpan words = all_words;
    if (!words.empty() && equal_ignoring_case(words[0], "name")) words = words.subspan(1);

    const auto keyword = std::ranges::find_if(words, [](auto word) { return equal_ignoring_case(word, "value"); });
    const std::string_view name = text_of({words.begin(), keyword});
    const std::string_view value = keyword == words.end() ? "" : text_of({keyword + 1, words.end()});
    if (name.empty()) return fail("expected: setoption name NAME value VALUE");

    const std::string wanted = normalise_name(unquote(name));
    const auto option =
        std::ranges::find_if(options_, [&](const Option& known) { return normalise_name(known.name) == wanted; });
    if (option == options_.end()) {
        return fail("there is no option {}: type uci for a list, and setoption name NAME value VALUE", quote(name));
    }

    const Status applied = option->apply(unquote(value));
    if (!applied) return fail("{} is unchanged: {}", option->name, applied.error().message);
    return success;
}

}  // namespace buddhichal::uci
