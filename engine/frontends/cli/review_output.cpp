#include "frontends/cli/review_output.h"

#include "base/text/text.h"
#include "frontends/terminal/save_file.h"

namespace buddhichal::cli {
namespace {

Status check_extension(const Path& path, ReviewOutput kind) {
    const std::string extension = to_lower(path.extension().string());
    if (kind == ReviewOutput::Report && extension == ".pgn")
        return fail("{} is named as a PGN file, but --player writes an HTML report. End the name with .html",
                    quote_path(path));
    if (kind == ReviewOutput::AnnotatedPgn && (extension == ".html" || extension == ".htm"))
        return fail("{} is named as an HTML file, but this review writes PGN. End the name with .pgn",
                    quote_path(path));
    if (extension == ".gz" || extension == ".bz2" || extension == ".xz" || extension == ".zst" || extension == ".zip")
        return fail("{} is named as a compressed file, but this review writes plain text", quote_path(path));
    return success;
}

/// Finds out before the work whether a new file can be made next to `path`, by making one.
Status check_writable(const Path& path) {
    const auto probe = create_temp_file_for(path);
    if (!probe) return fail("{}. Choose another place with --output", probe.error().message);
    std::error_code ignored;
    std::filesystem::remove(*probe, ignored);
    return success;
}

}  // namespace

Path default_output_path(Path games, ReviewOutput kind) {
    Path stem = games == "-" ? Path("games") : Path(games.stem());
    if (equal_ignoring_case(stem.extension().string(), ".pgn")) stem = stem.stem();  // As in games.pgn.zst.
    return games.replace_filename(stem.concat(kind == ReviewOutput::Report ? "-report.html" : "-reviewed.pgn"));
}

Result<Path> checked_output_path(const Path& games, ReviewOutput kind, const std::optional<std::string>& requested) {
    Path path = requested ? Path(*requested) : default_output_path(games, kind);
    if (const Status is_new = requested ? terminal::check_is_new_file(path) : success; !is_new) return is_new.error();
    if (const Status fits = check_extension(path, kind); !fits) return fits.error();
    // A missing input is reported as such, and not as a missing folder for the output.
    if (std::error_code ignored; games == "-" || exists(games, ignored)) {
        if (const Status writable = check_writable(path); !writable) return writable.error();
    }
    return path;
}

}  // namespace buddhichal::cli
