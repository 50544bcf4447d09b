#pragma once

#include <chrono>
#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>

#include "base/system/child_process.h"
#include "chess/position.h"

namespace buddhichal {

/// The count below each move, by the move's text.
using Divide = std::map<std::string, std::uint64_t>;

struct DivideRequest {
    std::string position_command;
    Position position;
    int depth;
    std::uint64_t paths;  ///< By our count, which tells how long the other may take.
};

/// Another UCI engine, asked only to divide. The first request, which should be of depth 1, finds out how it wants
/// to be asked and how it ends its answer.
class UciClient {
public:
    UciClient(std::string program, bool chess960) : program_(std::move(program)), chess960_(chess960) {}

    Result<Divide> divide(const DivideRequest& request);

private:
    using Seconds = std::chrono::duration<double>;

    struct Dialect {
        std::string_view command;
        bool gives_total = true;  ///< Otherwise the answer to `isready` ends the counts.
    };

    Result<Divide> find_dialect(const DivideRequest& request);
    Status restart();
    Status await(std::string_view command, std::string_view answer);
    Result<Divide> ask(const DivideRequest& request, Seconds patience);
    Status read_counts(const DivideRequest& request, bool gives_total);
    std::optional<std::string> read_line();
    Error failure(std::string_view what) const;

    /// Ends the engine if the reading takes too long.
    template <typename Read>
    Status within(Seconds patience, std::string_view command, Read read);

    std::string program_;
    bool chess960_;
    std::unique_ptr<ChildProcess> process_;
    std::optional<Dialect> dialect_;
    Divide counts_;           ///< Of the latest answer, whole or not.
    std::string last_line_;   ///< Since the latest command.
    bool has_ended_ = false;  ///< By itself.
    bool has_timed_out_ = false;
    std::uint64_t largest_count_ = 0;
    Seconds time_for_a_path_{0};  ///< In that count.
};

}  // namespace buddhichal
