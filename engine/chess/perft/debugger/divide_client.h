#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "chess/board/position.h"
#include "chess/uci_client/uci_client.h"

namespace buddhichal {

/// The result of a perft divide: the node count of each root move's subtree, keyed by the move in UCI notation.
using Divide = std::map<std::string, std::uint64_t>;

struct DivideRequest {
    std::string position_command;  ///< If empty, the engine is left in its current position.
    Position position;
    int depth;
    std::uint64_t nodes;  ///< Our own perft count, from which the timeout is estimated.
};

/// Asks another UCI engine for perft divides. UCI has no standard command for this, so the first request, which should
/// have depth 1, detects which command and output format the engine uses (its `Dialect`).
class DivideClient {
public:
    /// `command` is the engine's program, followed by its arguments.
    DivideClient(std::vector<std::string> command, bool chess960) : command_(std::move(command)), chess960_(chess960) {}

    bool is_chess960() const { return chess960_; }
    /// Whether the engine has ever completed the handshake.
    bool has_started() const { return has_started_; }

    /// After a failure, the next call starts the engine again.
    Result<Divide> divide(const DivideRequest& request);

private:
    using Seconds = UciClient::Seconds;

    /// Which command makes the engine print a divide, and how the end of its counts is recognised.
    struct Dialect {
        std::string_view command;
        bool prints_total = true;  ///< If false, `isready` follows the command, and `readyok` marks the end.
    };

    struct Response {
        UciClient::Reply reply{};
        Divide counts{};  ///< Incomplete if the reply has a problem.
    };

    Result<Divide> detect_dialect(const DivideRequest& request);
    Result<Divide> divide_in_dialect(const DivideRequest& request, Dialect dialect);
    Status restart();
    Result<Response> restart_and_ask(const DivideRequest& request, Dialect dialect);
    Result<Response> ask(const DivideRequest& request, Dialect dialect, Seconds timeout);

    std::vector<std::string> command_;
    bool chess960_;
    bool has_started_ = false;
    std::unique_ptr<UciClient> client_;
    std::optional<Dialect> dialect_;
    std::uint64_t max_nodes_seen_ = 0;
    Seconds time_per_node_{0};  ///< Measured on the largest request so far.
};

}  // namespace buddhichal
