#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <type_traits>
#include <utility>
#include <vector>

#include "base/system/parallel_map.h"
#include "chess/pgn/reader/pgn_reader.h"
#include "frontends/console/named_input.h"

namespace buddhichal::cli {

/// Parses the games of a file on several threads, which also call `transform(entry, game number)`. Then passes each
/// result to `consume(result, bytes read)`, one at a time and in the order of the file. `consume` returns whether to
/// continue. A pipe is read one game at a time, since the sender may be waiting for a reply.
template <typename Transform, typename Consume>
Status map_pgn_games(NamedInput& input, const Transform& transform, const Consume& consume) {
    // Only one thread at a time can split the text into games, so more threads would only wait.
    constexpr int max_threads = 4;
    const std::size_t tokens_per_batch = input.size() ? 4'000 : 1;
    const int threads = input.size() ? std::min(core_count(), max_threads) : 1;

    struct Batch {
        std::uint64_t first_number;
        std::vector<notation::UnparsedGame> games{};
        std::vector<std::invoke_result_t<Transform, notation::PgnEntry, std::uint64_t>> results{};
        std::uint64_t bytes_read = 0;
    };
    notation::PgnReader reader(input.stream());
    std::uint64_t next_number = 1;
    const auto next_batch = [&]() -> std::optional<Batch> {
        Batch batch{next_number};
        for (std::size_t tokens = 0; tokens < tokens_per_batch; ++next_number) {
            auto game = reader.next_unparsed();
            if (!game) break;
            tokens += batch.games.emplace_back(std::move(*game)).tokens.size();
        }
        batch.bytes_read = input.bytes_read();
        return batch.games.empty() ? std::nullopt : std::optional(std::move(batch));
    };
    const auto parse_batch = [&](Batch batch) {
        for (notation::UnparsedGame& game : batch.games)
            batch.results.push_back(transform(std::move(game).parse(), batch.first_number + batch.results.size()));
        return batch;
    };
    bool is_stopped = false;
    const auto consume_batch = [&](const Batch& batch) -> Status {
        is_stopped =
            !std::ranges::all_of(batch.results, [&](const auto& result) { return consume(result, batch.bytes_read); });
        return is_stopped ? Status(Error{}) : success;
    };
    const Status status = parallel_map_ordered<Batch>(
        threads, next_batch, [&] { return parse_batch; }, consume_batch);
    return is_stopped ? success : status;
}

}  // namespace buddhichal::cli
