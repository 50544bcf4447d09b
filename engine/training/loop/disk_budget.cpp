#include "training/loop/disk_budget.h"

#include "base/system/memory.h"

namespace buddhichal::training {
namespace {

Status check_total(std::uint64_t bytes, const LoopFolder& folder, const LoopSettings& settings) {
    if (bytes <= settings.disk_bytes) return success;
    return fail("going on takes {} MB, and the budget is {}: raise disk_megabytes in {}, or move old generations away",
                bytes / megabyte + 1, settings.disk_bytes / megabyte, folder.settings().string());
}

}  // namespace

Status check_room(const LoopFolder& folder, const LoopSettings& settings, std::uint64_t positions) {
    const std::uint64_t bytes_for_each = settings.play.keeps_inner_nodes ? 140 : 7;
    return check_total(folder.bytes_used() + positions * bytes_for_each, folder, settings);
}

Result<int> generations_within_budget(const LoopFolder& folder, const LoopSettings& settings) {
    const int latest = folder.current().number;
    std::uint64_t bytes = folder.bytes_used();
    int taken = 0;
    for (; taken < latest && std::cmp_less(taken, settings.window); ++taken) {
        const auto samples = estimate_samples(folder.generation(latest - taken).games_files());
        if (!samples) return samples.error();
        bytes += *samples * sizeof(Sample);
        const Status fits = check_total(bytes, folder, settings);
        if (!fits && taken == 0) return fits.error();
        if (!fits) break;
    }
    return taken;
}

}  // namespace buddhichal::training
