#pragma once

#include <cstdint>
#include <functional>
#include <string>

#include <CLI/CLI.hpp>

#include "base/result.h"
#include "base/text.h"
#include "base/version.h"

namespace buddhichal::apps {

/// Accepts a whole number in a range, and reads it as decimal even with a leading zero.
inline CLI::Validator between(std::int64_t lowest, std::int64_t highest) {
    const auto check = [=](std::string& text) {
        const auto value = parse_integer(trim(text));
        if (!value || *value < lowest || *value > highest) {
            return fmt::format("{} is not a whole number from {} to {}", quote(text), lowest, highest);
        }
        text = std::to_string(*value);
        return std::string();
    };
    return {check, ""};
}

/// A program with subcommands. Each is a struct of settings with a `run` method.
class CommandLine {
public:
    CommandLine(const std::string& program, const std::string& purpose) : app_(purpose, program) {
        app_.set_version_flag("--version", fmt::format("{} {}", program, version));
        app_.option_defaults()->always_capture_default();
        app_.require_subcommand(0, 1);
    }

    template <typename Command>
    CLI::App& add(const std::string& name, const std::string& purpose, const Command& command) {
        return *app_.add_subcommand(name, purpose)->callback([this, &command] {
            action_ = [&] { return command.run(); };
        });
    }

    std::string help() const { return app_.help(); }

    /// Returns the exit status. `default_action` is for when no subcommand is named.
    Result<int> run(int argc, char** argv, std::function<Status()> default_action) {
        action_ = std::move(default_action);
        try {
            app_.parse(argc, argv);
        } catch (const CLI::ParseError& error) {
            return app_.exit(error) == 0 ? 0 : usage_error;
        }
        if (const Status done = action_(); !done) return done.error();
        return 0;
    }

private:
    static constexpr int usage_error = 2;

    CLI::App app_;
    std::function<Status()> action_;
};

}  // namespace buddhichal::apps
