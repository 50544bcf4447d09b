#include "base/system/files.h"

#include <algorithm>
#include <array>
#include <cerrno>
#include <system_error>

#include "base/system/platform.h"
#include "base/text/get_area.h"
#include "base/text/text.h"

namespace buddhichal {
namespace {

Error io_error(std::string_view action, const Path& path, std::error_code error = {errno, std::generic_category()}) {
    return fail("cannot {} {}: {}", action, quote_path(path), error.message());
}

}  // namespace

std::string quote_path(const Path& path) {
    return quote(path.string());
}

Result<std::ifstream> open_for_reading(const Path& path) {
    std::error_code error;
    const auto status = std::filesystem::status(path, error);
    if (error) return io_error("read", path, error);
    if (is_directory(status)) return fail("cannot read {}: it is a folder", quote_path(path));
    if (!is_regular_file(status)) return fail("cannot read {}: it is not a regular file", quote_path(path));

    std::ifstream file(path.c_str(), std::ios::binary);
    if (!file) return io_error("read", path);
    return file;
}

Result<std::ifstream> open_file_or_pipe(const Path& path) {
    std::error_code ignored;
    return is_fifo(path, ignored) ? std::ifstream(path.c_str(), std::ios::binary) : open_for_reading(path);
}

Result<std::string> read_file(const Path& path, std::size_t max_bytes) {
    auto file = open_for_reading(path);
    if (!file) return file.error();

    std::error_code error;
    const auto size = std::filesystem::file_size(path, error);
    if (error) return io_error("read", path, error);
    if (size > max_bytes) {
        return fail("{} has {} bytes, and the limit is {}", quote_path(path), size, max_bytes);
    }
    std::string content(size, '\0');
    if (!file->read(content.data(), static_cast<std::streamsize>(size))) {
        return fail("cannot read {}: it ended early", quote_path(path));
    }
    return content;
}

std::string read_bytes(std::istream& input, std::size_t count) {
    std::string bytes(count, '\0');
    input.read(bytes.data(), static_cast<std::streamsize>(count));
    bytes.resize(static_cast<std::size_t>(input.gcount()));
    return bytes;
}

bool starts_compressed(std::string_view bytes) {
    // The third is a skippable frame, with which parallel Zstandard compressors start.
    // clang-format off
    static constexpr std::array<std::string_view, 7> signatures{
        "\x1F\x8B", "\x28\xB5\x2F\xFD", "\x50\x2A\x4D\x18", "BZh", "PK\x03\x04", "\xFD\x37zXZ", "7z\xBC\xAF"};
    // clang-format on
    return std::ranges::any_of(signatures, [&](std::string_view signature) { return bytes.starts_with(signature); });
}

bool starts_compressed(std::streambuf& input) {
    input.sgetc();
    return starts_compressed(GetArea::of(input));
}

Status check_replaceable(const Path& path, std::string_view magic, std::string_view kind) {
    if (path.has_parent_path() && !is_directory(path.parent_path())) {
        return fail("cannot write {}: there is no such folder", quote_path(path));
    }
    if (!exists(path)) return success;
    auto file = open_for_reading(path);
    if (!file) return file.error();
    const std::string start = read_bytes(*file, magic.size());
    if (start.empty() || start == magic) return success;
    return fail("will not overwrite {}, which is not a {}", quote_path(path), kind);
}

Status make_folder(const Path& path) {
    std::error_code error;
    create_directories(path, error);
    if (error) return fail("cannot make the folder {}: {}", quote_path(path), error.message());
    return success;
}

Result<Path> create_unique_file(const Path& preferred) {
    Path path = preferred;
    for (int number = 2; !create_exclusively(path); ++number) {
        if (errno != EEXIST) return io_error("write", path);
        path.replace_filename(preferred.stem().concat(fmt::format("-{}", number)) += preferred.extension());
    }
    return path;
}

Result<Path> create_temp_file_for(const Path& path) {
    auto temp_file = create_unique_file(Path(path).concat(".part"));
    return temp_file ? temp_file : io_error("write", path);
}

Status commit_temp_file(const Path& temp_file, const Path& path) {
    // Sync first, or the rename could reach the disk before the content, and a power cut would leave an empty file.
    if (!sync_to_disk(temp_file)) return io_error("write", path);
    std::error_code error;
    std::filesystem::rename(temp_file, path, error);
    if (error) return io_error("write", path, error);
    sync_folder(path.has_parent_path() ? path.parent_path() : Path("."));
    return success;
}

Status write_file_atomically(const Path& path, std::string_view content) {
    const auto created = create_temp_file_for(path);
    if (!created) return created.error();
    const Path& temp_file = *created;
    std::error_code ignored;
    if (const auto old = status(path, ignored); exists(old)) {
        permissions(temp_file, old.permissions() | std::filesystem::perms::owner_write, ignored);
    }
    std::ofstream file(temp_file.c_str(), std::ios::binary);
    file.write(content.data(), static_cast<std::streamsize>(content.size()));
    file.close();

    Status written = file ? commit_temp_file(temp_file, path) : Status(io_error("write", path));
    if (!written) std::filesystem::remove(temp_file, ignored);
    return written;
}

Result<std::optional<FileLock>> FileLock::try_lock(const Path& path) {
    FileLock lock(open_for_appending(path));
    if (!lock.file_) return io_error("write", path);
    return try_lock_file(lock.stream()) ? std::optional(std::move(lock)) : std::nullopt;
}

Result<AppendFile> AppendFile::open(const Path& path) {
    auto lock = FileLock::try_lock(path);
    if (!lock) return lock.error();
    if (!*lock) return fail("cannot write {}: another process is writing to it", quote_path(path));
    return AppendFile(path, std::move(**lock));
}

Status AppendFile::append(std::string_view bytes) {
    const bool written = std::fwrite(bytes.data(), 1, bytes.size(), file_.stream()) == bytes.size();
    if (!written || std::fflush(file_.stream()) != 0) return io_error("write", path_);
    return success;
}

}  // namespace buddhichal
