#include "search/mate/mate_hunt.h"

#include <algorithm>
#include <cstdlib>

namespace buddhichal::search {
namespace {

constexpr std::uint64_t shortest_slice = 1000;

// The solver's nodes, for each hundred of the tree search's.
constexpr int asked_share = 800;
constexpr int decided_share = 50;
constexpr int level_share = 8;
constexpr Score decided_score = 600;

// In a search that does not ask for a mate.
constexpr int unasked_moves = 20;
constexpr std::size_t unasked_megabytes = 2;

/// To rule out a shorter mate can take years. With no other limit, it gets this many times the nodes that finding one
/// took.
constexpr std::uint64_t patience_factor = 10;
constexpr std::uint64_t least_patience = 20'000'000;

}  // namespace

MateHunt::MateHunt(const Request& request, std::size_t hash_megabytes)
    : request_(request),
      solver_(request, request.limits.mate_in_moves.value_or(unasked_moves),
              request.limits.mate_in_moves ? hash_megabytes : unasked_megabytes) {}

bool MateHunt::keep_pace(const Findings& findings, std::uint64_t tree_nodes, const ProofSearch::Watchdog& watchdog) {
    const std::uint64_t owed = (tree_nodes - paced_nodes_) * static_cast<std::uint64_t>(share_percent(findings)) / 100;
    if (owed < slice()) return false;
    paced_nodes_ = tree_nodes;

    bool has_found = false;
    const std::uint64_t end = nodes() + owed;
    while (nodes() < end && work(end - nodes(), watchdog)) has_found = true;
    return has_found;
}

bool MateHunt::go_on(const ProofSearch::Watchdog& watchdog) {
    return work(slice(), watchdog);
}

bool MateHunt::work(std::uint64_t more_nodes, const ProofSearch::Watchdog& watchdog) {
    const bool has_found = solver_.work(more_nodes, watchdog);
    if (!nodes_at_first_mate_ && solver_.verdict().mate_in) nodes_at_first_mate_ = nodes();
    return has_found;
}

/// Each slice first has to find its way back from the root, so they grow.
std::uint64_t MateHunt::slice() const {
    return std::max(shortest_slice, nodes() / 16);
}

bool MateHunt::is_over() const {
    const Limits& limits = request_.limits;
    if (!limits.mate_in_moves) return false;
    const bool is_limited = limits.clock || limits.move_time || limits.nodes;
    const bool is_out_of_patience =
        !is_limited && nodes_at_first_mate_ && nodes() > least_patience + patience_factor * *nodes_at_first_mate_;
    return is_out_of_patience || solver_.is_done();
}

/// Where the game is as good as decided, the tree search has little to add.
int MateHunt::share_percent(const Findings& findings) const {
    if (findings.lines.empty()) return 0;
    if (request_.limits.mate_in_moves) return asked_share;
    if (request_.limits.clock) return 0;
    return std::abs(findings.lines.front().score) >= decided_score ? decided_share : level_share;
}

Findings MateHunt::merged_with(const Findings& findings) const {
    Findings merged = findings;
    for (const ScoredLine& mate : solver_.mating_lines()) {
        std::erase_if(merged.lines, [&](const ScoredLine& line) { return line.moves[0] == mate.moves[0]; });
        merged.lines.push_back(mate);
        merged.selective_depth = std::max(merged.selective_depth, mate.moves.size());
    }
    std::ranges::stable_sort(merged.lines, {}, [&](const ScoredLine& line) { return request_.order_of(line); });
    merged.lines.resize(findings.lines.size());
    return merged;
}

std::optional<MateVerdict> MateHunt::verdict() const {
    return request_.limits.mate_in_moves ? std::optional(solver_.verdict()) : std::nullopt;
}

}  // namespace buddhichal::search
