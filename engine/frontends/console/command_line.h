#pragma once

#include <cstdint>
#include <functional>
#include <iostream>
#include <string>
#include <vector>

#include <CLI/CLI.hpp>

#include "base/result.h"
#include "base/text/text.h"
#include "base/version.h"

namespace buddhichal::cli {

/// A validator for an integer in a closed range. It reads the text as decimal even if it has a leading zero.
inline CLI::Validator between(std::int64_t min_value, std::int64_t max_value) {
    const auto check = [=](std::string& text) {
        const auto value = parse_integer(trim(text));
        if (!value || *value < min_value || *value > max_value) {
            return fmt::format("{} is not a whole number from {} to {}", quote(text), min_value, max_value);
        }
        text = std::to_string(*value);
        return std::string();
    };
    return {check, ""};
}

/// A validator for a real number from 0 to `max_value`. Unlike CLI::Range, it rejects "nan".
inline CLI::Validator double_at_most(double max_value) {
    const auto check = [=](const std::string& text) {
        const auto value = parse_double(text);
        const bool is_valid = value && *value >= 0 && *value <= max_value;
        return is_valid ? std::string() : fmt::format("{} is not a number from 0 to {}", quote(text), max_value);
    };
    return {check, ""};
}

/// Adds an option whose text is converted by `parse`, which returns a `Result`. A parse error is a usage error.
template <typename Value, typename Parse>
CLI::Option* add_parsed_option(CLI::App& app, const std::string& name, Value& value, Parse parse,
                               const std::string& description) {
    const auto read = [name, &value, parse](const std::string& text) {
        const auto parsed = parse(text);
        if (!parsed) throw CLI::ValidationError(name, parsed.error().message);
        value = *parsed;
    };
    return app.add_option_function<std::string>(name, read, description);
}

/// The command line of a program with subcommands. Each subcommand is a struct of settings with a `run` method.
class CommandLine {
public:
    static constexpr int usage_error = 2;  ///< The exit status after a mistake in the arguments.

    CommandLine(const std::string& program, const std::string& description) : app_(description, program) {
        app_.set_version_flag("--version", fmt::format("{} {}", program, version()));
        app_.option_defaults()->always_capture_default();
        app_.allow_windows_style_options(false);  // A path may start with a slash.
        app_.require_subcommand(0, 1);
    }

    /// The top-level parser, which takes the options of the default action.
    CLI::App& root() { return app_; }

    /// Adds a subcommand that only groups others, as "book" does in "book build".
    CLI::App& add_group(const std::string& name, const std::string& description) {
        return *app_.add_subcommand(name, description)->require_subcommand(1);
    }

    template <typename Command>
    CLI::App& add(const std::string& name, const std::string& description, const Command& command,
                  CLI::App* group = nullptr) {
        return *(group ? *group : app_).add_subcommand(name, description)->callback([this, &command] {
            action_ = [&] { return command.run(); };
        });
    }

    /// Parses the arguments, runs the chosen subcommand, and returns the exit status. Without a `default_action`, a
    /// subcommand must be named.
    Result<int> run(const std::vector<std::string>& arguments, std::function<Status()> default_action = {}) {
        action_ = std::move(default_action);
        try {
            app_.parse(std::vector(arguments.rbegin(), arguments.rend()));
        } catch (const CLI::ExtrasError&) {
            return report_usage_error(describe_unexpected_argument(app_.remaining(true).at(0), arguments.front()));
        } catch (const CLI::ParseError& error) {
            return app_.exit(error) == 0 ? 0 : usage_error;
        }
        if (!action_) return report_usage_error("name a subcommand.");
        if (const Status status = action_(); !status) return status.error();
        return 0;
    }

private:
    std::string describe_unexpected_argument(const std::string& extra, const std::string& first_argument) const {
        if (extra.starts_with('-')) return fmt::format("unexpected {}: there is no such option here.", quote(extra));
        if (extra == first_argument && app_.get_subcommands().empty())
            return fmt::format("unexpected {}: there is no such subcommand.", quote(extra));
        return fmt::format("unexpected {}. A value with spaces needs quotation marks.", quote(extra));
    }

    int report_usage_error(std::string_view message) const {
        std::cerr << fmt::format("{}: {}\nRun with --help for more information.\n", app_.get_name(), message);
        return usage_error;
    }

    CLI::App app_;
    std::function<Status()> action_;
};

}  // namespace buddhichal::cli
