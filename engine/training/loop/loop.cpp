#include "training/loop/loop.h"

#include "nnue/network_file.h"
#include "training/loop/history.h"
#include "training/loop/plots.h"
#include "training/loop/stages.h"

namespace buddhichal::training {
namespace {

Status make_folder(const Path& path) {
    std::error_code cause;
    create_directories(path, cause);
    if (cause) return fail("cannot make the folder {}: {}", quote_path(path), cause.message());
    return success;
}

Status write_if_missing(const Path& path, std::string_view content) {
    return exists(path) ? success : write_file_atomically(path, content);
}

/// Writes what a new folder lacks, or one of version 1.
Status furnish(const LoopPlan& plan) {
    const LoopFolder& folder = plan.folder;
    if (!exists(folder.best()) && (exists(folder.start()) || folder.current().number > 1)) {
        return fail("{} is missing: copy the last candidate that was kept there, or else the first network",
                    folder.best().string());
    }
    if (!exists(folder.start()) && exists(folder.reference())) {
        return fail("{} is missing: put it back, or remove {} too, to go on from the best network",
                    folder.start().string(), folder.reference().filename().string());
    }
    if (Status written = write_if_missing(folder.best(), encode_network(*plan.first_network)); !written) return written;
    const auto best = nnue::load_network(folder.best());
    if (!best) return best.error();
    return write_if_missing(folder.start(), encode_network(*best));
}

Status write_summaries(const LoopFolder& folder) {
    const auto history = LoopHistory::read(folder);
    if (!history) return history.error();
    Status written = write_file_atomically(folder.summary(), history->verdicts);
    if (written) written = write_file_atomically(folder.elo_plot(), elo_plot_svg(*history));
    if (written) written = write_file_atomically(folder.loss_plot(), loss_plot_svg(*history));
    return written;
}

/// A slip in an edit must not end a run that nobody watches, so the settings that were read last then stay.
Status update_settings(const LoopPlan& plan, const Worklog& log, std::optional<LoopSettings>& settings) {
    if (Status written = write_if_missing(plan.folder.settings(), plan.first_settings); !written) return written;
    auto read = plan.read_settings();
    if (read) {
        settings = std::move(*read);
    } else if (settings) {
        log.announce("keeping the earlier settings: " + read.error().message);
    } else {
        return read.error();
    }
    return success;
}

Status run_due_stage(const LoopPlan& plan, FolderLock& folder_lock, std::optional<LoopSettings>& settings,
                     const LoopListener& listener) {
    const Generation generation = plan.folder.current();
    if (Status made = make_folder(generation.folder); !made) return made;
    const auto progress = Progress::load(generation.progress());
    if (!progress) return progress.error();

    const Stage stage = plan.folder.due_stage();
    Worklog log(generation, *progress, stage, folder_lock, listener);
    if (Status waited = log.wait_out_pause(); !waited) return waited;
    if (Status read = update_settings(plan, log, settings); !read) return read;

    if (Status done = run_stage(stage, {plan.folder, generation, *settings, log}); !done) return done;
    return exists(generation.verdict()) ? write_summaries(plan.folder) : log.save();
}

}  // namespace

Status run_loop(const LoopPlan& plan, const LoopListener& listener) {
    const LoopFolder& folder = plan.folder;
    if (Status made = make_folder(folder.root); !made) return made;
    auto folder_lock = FolderLock::claim(folder);
    if (!folder_lock) return folder_lock.error();
    folder.remove_leftovers();

    std::optional<LoopSettings> settings;
    Status going = furnish(plan);
    if (going) going = write_summaries(folder);
    while (going && (!plan.last_generation || folder.current().number <= *plan.last_generation)) {
        going = run_due_stage(plan, *folder_lock, settings, listener);
    }
    return going;
}

}  // namespace buddhichal::training
