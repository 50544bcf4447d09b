#pragma once

#include <string>
#include <utility>
#include <variant>

#include <fmt/format.h>

namespace buddhichal {

/// Why something was refused, in words fit to show a user.
struct Error {
    std::string message;
};

template <typename... Arguments>
Error fail(fmt::format_string<Arguments...> format, Arguments&&... arguments) {
    return Error{fmt::format(format, std::forward<Arguments>(arguments)...)};
}

/// A value, or the reason why there is none.
template <typename T>
class [[nodiscard]] Result {
public:
    Result(T value) : state_(std::move(value)) {}
    Result(Error error) : state_(std::move(error)) {}

    explicit operator bool() const { return std::holds_alternative<T>(state_); }

    T& operator*() & { return std::get<T>(state_); }
    const T& operator*() const& { return std::get<T>(state_); }
    T operator*() && { return std::get<T>(std::move(state_)); }
    T* operator->() { return &std::get<T>(state_); }
    const T* operator->() const { return &std::get<T>(state_); }

    const Error& error() const { return std::get<Error>(state_); }

private:
    std::variant<T, Error> state_;
};

struct Success {};
inline constexpr Success success;

/// The result of an action that yields no value.
using Status = Result<Success>;

}  // namespace buddhichal
