#include "search/tree/reductions.h"

#include <algorithm>
#include <array>

#include "search/common/parameters.h"

namespace buddhichal::search {
namespace {

constexpr int one_ply = 1024;  ///< Reductions are computed in 1024ths of a ply.
constexpr int log_scale = 64;

/// ln(n) × `log_scale`, from integrating 1/x by the midpoint rule. Unlike `std::log`, this gives the same table on
/// every platform.
constexpr auto logarithms = [] {
    constexpr int steps = 16;
    std::array<int, 64> table{};
    double logarithm = 0;
    for (std::size_t number = 2; number < table.size(); ++number) {
        for (int step = 0; step < steps; ++step) logarithm += 1 / (static_cast<double>(number * steps) - step - 0.5);
        table[number] = static_cast<int>(logarithm * log_scale);
    }
    return table;
}();

int scaled_log(int number) {
    return logarithms[std::min(static_cast<std::size_t>(number), logarithms.size() - 1)];
}

int base_reduction(const Node& node, const MoveInfo& move_info) {
    const int log_product = scaled_log(node.depth) * scaled_log(node.move_count);
    if (move_info.is_quiet) {
        return tuned::lmr_quiet_base + tuned::lmr_quiet_log_factor * log_product / (log_scale * log_scale) -
               move_info.history * one_ply / tuned::lmr_quiet_history_divisor;
    }
    return tuned::lmr_noisy_base + tuned::lmr_noisy_log_factor * log_product / (log_scale * log_scale) -
           move_info.history * one_ply / tuned::lmr_noisy_history_divisor;
}

}  // namespace

int expected_reduction(const Node& node, const MoveInfo& move_info) {
    return base_reduction(node, move_info) / one_ply + (node.is_improving ? 0 : 1);
}

int late_move_reduction(const Node& node, const MoveInfo& move_info, const StackEntry& child) {
    int reduction = base_reduction(node, move_info);
    reduction -= std::min(node.correction_size, tuned::lmr_max_correction) * tuned::lmr_correction_weight;
    if (node.is_pv()) reduction -= tuned::lmr_pv_node;
    if (node.is_tt_pv()) reduction -= tuned::lmr_tt_pv;
    if (node.type == NodeType::Cut && !node.tt_entry.move) reduction += tuned::lmr_cut_node_no_tt_move;
    if (node.type == NodeType::Cut) reduction += tuned::lmr_cut_node;
    if (!node.is_improving) reduction += tuned::lmr_not_improving;
    if (child.position.in_check()) reduction -= tuned::lmr_gives_check;
    if (child.cutoff_count >= tuned::lmr_cutoff_count_threshold) reduction += tuned::lmr_cutoff_count;
    if (move_info.is_quiet && node.tt_entry.move && node.position.is_noisy(node.tt_entry.move)) {
        reduction += tuned::lmr_noisy_tt_move;
    }
    return reduction / one_ply;
}

int internal_iterative_reduction(const Node& node) {
    return node.depth >= tuned::iir_min_depth && node.type != NodeType::All && !node.tt_entry.move ? 1 : 0;
}

int alpha_raise_reduction(const Node& node) {
    const bool is_in_range = node.depth > 2 && node.depth < tuned::alpha_raise_reduction_depth_limit;
    return is_in_range && !is_decisive(node.best_score) ? 1 : 0;
}

int hindsight_adjustment(const Node& node, const StackEntry& parent) {
    if (parent.reduction <= 0 || node.position.in_check() || parent.position.in_check()) return 0;
    const Score gain = -node.stack_entry.static_eval - parent.static_eval;
    if (gain > 0 && parent.reduction >= tuned::hindsight_extension_min_reduction) return 1;
    return gain < -tuned::hindsight_reduction_margin && node.depth > 1 ? -1 : 0;
}

}  // namespace buddhichal::search
