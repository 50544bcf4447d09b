#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <string>

#include "base/system/child_process.h"

namespace buddhichal {

/// The count below each move, by the move's text.
using Divide = std::map<std::string, std::uint64_t>;

/// Another UCI engine, asked only for `go perft`.
class UciClient {
public:
    static Result<UciClient> start(const std::string& program, bool chess960);

    /// `position` is a whole UCI command.
    Result<Divide> divide(const std::string& position, int depth);

private:
    UciClient(std::string name, std::unique_ptr<ChildProcess> process)
        : name_(std::move(name)), process_(std::move(process)) {}

    std::optional<std::string> read_line();
    Status await(std::string_view command, std::string_view answer);
    Result<Divide> read_divide();

    /// Ends the engine if it takes too long over what needs no thought.
    template <typename Read>
    auto promptly(std::string_view command, Read read);

    std::string name_;
    std::unique_ptr<ChildProcess> process_;
};

}  // namespace buddhichal
