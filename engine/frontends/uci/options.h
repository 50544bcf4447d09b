#pragma once

#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/result.h"

namespace buddhichal::uci {

/// Receives a message for the user that is not an error.
using NoteHandler = std::function<void(const std::string&)>;

/// The registry of UCI options. Each option validates a new value, and then passes it to its `apply` callback.
class Options {
public:
    struct Range {
        int min;
        int max;
    };

    void add_spin(std::string name, int default_value, Range range, std::function<Status(int)> apply);
    /// Like `add_spin`, but a number outside the range is replaced by the nearest end, and reported to `on_note`.
    void add_clamped_spin(const std::string& name, int default_value, Range range, std::function<Status(int)> apply,
                          NoteHandler on_note);
    void add_check(std::string name, bool default_value, std::function<Status(bool)> apply);
    /// `apply` receives the index of the chosen value.
    void add_combo(std::string name, std::span<const std::string_view> choices, std::size_t default_value,
                   std::function<Status(std::size_t)> apply);
    /// A string option's default is always empty.
    void add_string(std::string name, std::function<Status(const std::string&)> apply);
    void add_button(std::string name, std::function<void()> on_press);

    /// Returns the handshake's `option` lines, each ending in a newline.
    std::string option_lines() const;

    /// Executes a `setoption` command, given its arguments.
    Status set(std::string_view arguments) const;

private:
    struct Option {
        std::string name;
        std::string description;
        std::function<Status(std::string_view value)> apply;
    };

    std::vector<Option> options_;
};

}  // namespace buddhichal::uci
