#include "perft/uci_client.h"

#include <algorithm>
#include <chrono>
#include <utility>

#include "base/system/thread.h"
#include "base/text/text.h"

namespace buddhichal {
namespace {

constexpr std::chrono::seconds patience{10};
constexpr std::size_t longest_engine_line = 4096;

bool looks_like_a_move(std::string_view word) {
    return (word.size() == 4 || word.size() == 5) && is_digit(word[1]) && is_digit(word[3]) && !is_digit(word[0]);
}

/// Such as "Nodes searched: 20", "Total: 20", or just the number.
std::optional<std::int64_t> total_in(const Words& words) {
    const auto label =
        std::ranges::find_if(words, [](std::string_view word) { return word == "nodes" || word == "total"; });
    const auto number = std::ranges::find_if(words, [](std::string_view word) { return is_digit(word.front()); });
    if (number == words.end() || (words.size() > 1 && label == words.end())) return std::nullopt;
    const auto after_label =
        std::find_if(label, words.end(), [](std::string_view word) { return is_digit(word.front()); });
    return parse_integer(replace_all(after_label == words.end() ? *number : *after_label, ",", ""));
}

}  // namespace

template <typename Read>
auto UciClient::promptly(std::string_view command, Read read) {
    auto reading = in_background(read);
    if (reading.outcome.wait_for(patience) == std::future_status::ready) return reading.outcome.get();
    process_->kill();
    return decltype(read())(fail("{} did not answer {} within {} s", name_, command, patience.count()));
}

Result<UciClient> UciClient::start(const std::string& program, bool chess960) {
    auto process = ChildProcess::start(program);
    if (!process) return process.error();
    UciClient engine(quote(program), std::move(*process));
    engine.process_->write("uci\n");
    if (const Status greeted = engine.await("uci", "uciok"); !greeted) return greeted.error();
    if (chess960) engine.process_->write("setoption name UCI_Chess960 value true\n");
    return engine;
}

Result<Divide> UciClient::divide(const std::string& position, int depth) {
    // Whatever followed the last total must not be taken for the next.
    process_->write("isready\n");
    if (const Status ready = await("isready", "readyok"); !ready) return ready.error();
    process_->write(fmt::format("{}\ngo perft {}\n", position, depth));
    return depth == 1 ? promptly("go perft 1 with counts and a total", [this] { return read_divide(); })
                      : read_divide();
}

std::optional<std::string> UciClient::read_line() {
    std::string line;
    while (const auto letter = process_->read()) {
        if (*letter == '\n') return line;
        if (line.size() < longest_engine_line) line += *letter;
    }
    return std::nullopt;
}

Status UciClient::await(std::string_view command, std::string_view answer) {
    return promptly(command, [&]() -> Status {
        while (const auto line = read_line()) {
            if (trim(*line) == answer) return success;
        }
        return fail("{} ended without saying {}", name_, answer);
    });
}

Result<Divide> UciClient::read_divide() {
    Divide divide;
    std::uint64_t sum = 0;
    while (const auto line = read_line()) {
        const std::string plain = replace_all(replace_all(to_lower(*line), ":", " "), "info string", "");
        const Words words = split_words(plain);
        if (words.empty()) continue;
        if (words[0] == "info" || words[0] == "bestmove")
            return fail("{} searches instead of counting: it does not know go perft", name_);
        if (looks_like_a_move(words[0])) {
            const auto paths = parse_integer(words.back());
            if (!paths || *paths < 0) return fail("{} gave no count in {}", name_, quote(*line));
            // A move that is listed twice shows as a count that is too high.
            divide[std::string(words[0])] += static_cast<std::uint64_t>(*paths);
            sum += static_cast<std::uint64_t>(*paths);
        } else if (const auto total = total_in(words)) {
            if (std::cmp_equal(*total, sum)) return divide;
            return fail("{} gave a total of {} for counts that add up to {}", name_, *total, sum);
        }
    }
    return fail("{} ended in the middle of a count", name_);
}

}  // namespace buddhichal
