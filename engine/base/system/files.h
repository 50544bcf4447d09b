#pragma once

#include <cstddef>
#include <cstdio>
#include <filesystem>
#include <fstream>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "base/result.h"

namespace buddhichal {

#ifdef _WIN32
/// A path that interprets narrow strings as UTF-8, which `std::filesystem::path` does not do on Windows. Convert text
/// to a `Path` before passing it to the standard library.
class Path : public std::filesystem::path {
public:
    Path() = default;
    Path(std::filesystem::path standard) : path(std::move(standard)) {}
    Path(std::string_view text) : path(std::u8string(text.begin(), text.end())) {}
    Path(const std::string& text) : Path(std::string_view(text)) {}
    Path(const char* text) : Path(std::string_view(text)) {}
};
#else
using Path = std::filesystem::path;
#endif

std::string quote_path(const Path& path);

/// Opens a regular file. Anything else is rejected, since a pipe or a device could block for ever.
Result<std::ifstream> open_for_reading(const Path& path);

/// Like `open_for_reading`, but also accepts a pipe. Meant for command-line arguments, where the user expects to wait.
Result<std::ifstream> open_file_or_pipe(const Path& path);

/// Reads a whole file. Fails if it is larger than `max_bytes`.
Result<std::string> read_file(const Path& path, std::size_t max_bytes);

/// Reads up to `count` bytes from the stream's current position.
std::string read_bytes(std::istream& input, std::size_t count);

/// Whether the bytes start with the magic number of gzip, Zstandard, bzip2, zip, xz or 7-Zip.
bool starts_compressed(std::string_view bytes);
/// The same for the bytes that `input` will return next. None is consumed, and on a pipe it waits only for the first.
bool starts_compressed(std::streambuf& input);

/// Checks an output path before work is spent on the output. Fails if its folder does not exist, or if it names a
/// non-empty file that does not start with `magic`, so that a mistyped argument cannot destroy an unrelated file.
/// `kind` names the expected file type in the message.
Status check_replaceable(const Path& path, std::string_view magic, std::string_view kind);

/// Creates the folder and any missing parents. Succeeds if it already exists.
Status make_folder(const Path& path);

/// Creates an empty file and returns its path. If the name is taken, adds a number: game.pgn, game-2.pgn and so on.
Result<Path> create_unique_file(const Path& preferred);

/// Creates a temporary file next to `path`. Pass it to `commit_temp_file` once it is complete.
Result<Path> create_temp_file_for(const Path& path);

/// Atomically renames `temp_file` to `path`, so that a crash or a power cut leaves either the old content or the new.
Status commit_temp_file(const Path& temp_file, const Path& path);

/// Writes a temporary file, then renames it to `path`.
Status write_file_atomically(const Path& path, std::string_view content);

/// An exclusive advisory lock on a file. It is released when the object is destroyed or the process exits.
class FileLock {
public:
    /// Creates the file if necessary, and locks it. Returns nullopt if it is already locked.
    static Result<std::optional<FileLock>> try_lock(const Path& path);

    /// The locked file, open for appending.
    std::FILE* stream() const { return file_.get(); }

private:
    struct Closer {
        void operator()(std::FILE* file) const { static_cast<void>(std::fclose(file)); }
    };

    explicit FileLock(std::FILE* file) : file_(file) {}

    std::unique_ptr<std::FILE, Closer> file_;
};

/// An append-only file, locked so that no other process appends to it.
class AppendFile {
public:
    static Result<AppendFile> open(const Path& path);

    /// Flushes the bytes to the operating system before it returns.
    Status append(std::string_view bytes);

private:
    AppendFile(Path path, FileLock file) : path_(std::move(path)), file_(std::move(file)) {}

    Path path_;
    FileLock file_;
};

}  // namespace buddhichal
