#include "base/archive/unpacker.h"

#include <algorithm>
#include <array>
#include <exception>
#include <optional>
#include <utility>
#include <vector>

#ifdef BUDDHICHAL_HAS_LIBARCHIVE
#include <archive.h>
#include <archive_entry.h>

#include "base/archive/gzip_reader.h"
#include "base/text/get_area.h"
#endif

#include "base/system/files.h"
#include "base/system/memory.h"
#include "base/text/line_reader.h"
#include "base/text/text.h"

namespace buddhichal {

#ifdef BUDDHICHAL_HAS_LIBARCHIVE

namespace {

/// Streams an archive's members, one after another. A compressed file has a single member.
class ArchiveReader : public std::streambuf {
public:
    /// The first bytes of `source` must be buffered, as they are after `starts_compressed`.
    ArchiveReader(std::streambuf& source, std::string name) : source_(&source), name_(std::move(name)) {
        if (GetArea::of(source).starts_with("\x1F\x8B")) source_ = &gzip_.emplace(source, name_);
        for (const auto support :
             {archive_read_support_filter_bzip2, archive_read_support_filter_xz, archive_read_support_filter_zstd,
              archive_read_support_format_tar, archive_read_support_format_zip, archive_read_support_format_raw,
              archive_read_support_format_empty}) {
            support(archive_.get());
        }
        check(archive_read_open(archive_.get(), this, nullptr, read_source, nullptr));
    }

    /// Advances to the next regular file, and returns its path, or an empty string if it has none.
    std::optional<std::string> next_member() {
        setg(nullptr, nullptr, nullptr);
        archive_entry* entry = nullptr;
        for (int code = 0; (code = archive_read_next_header(archive_.get(), &entry)) != ARCHIVE_EOF;) {
            // A name that the locale cannot represent causes only a warning.
            if (code != ARCHIVE_WARN) check(code);
            const char* const path = is_archive() ? archive_entry_pathname(entry) : nullptr;
            if (archive_entry_filetype(entry) == AE_IFREG) return path ? path : "";
        }
        // A tar ends before the checksum of the gzip data around it.
        while (gzip_ && gzip_->sgetn(packed_.data(), block_size) > 0) continue;
        return std::nullopt;
    }

    /// Whether the source has named members. Known after the first call of `next_member`.
    bool is_archive() const {
        const int format = archive_format(archive_.get());
        return format != ARCHIVE_FORMAT_RAW && format != ARCHIVE_FORMAT_EMPTY;
    }

    [[noreturn]] void reject(std::string_view cause) const { throw UnpackError(name_, cause); }

private:
    static constexpr std::streamsize block_size = 1 << 16;

    int_type underflow() override {
        const auto size = check(archive_read_data(archive_.get(), unpacked_.data(), unpacked_.size()));
        if (size == 0) return traits_type::eof();
        setg(unpacked_.data(), unpacked_.data(), unpacked_.data() + size);
        return traits_type::to_int_type(unpacked_.front());
    }

    static la_ssize_t read_source(archive* /*archive*/, void* reader, const void** block) {
        auto& self = *static_cast<ArchiveReader*>(reader);
        *block = self.packed_.data();
        // An exception must not pass through libarchive, which is written in C.
        try {
            return self.source_->sgetn(self.packed_.data(), block_size);
        } catch (const std::exception&) {
            self.source_error_ = std::current_exception();
            return ARCHIVE_FATAL;
        }
    }

    /// Throws if a libarchive call has failed, and otherwise passes its return code through.
    la_ssize_t check(la_ssize_t code) const {
        if (source_error_) std::rethrow_exception(source_error_);
        if (code >= 0) return code;
        const char* const cause = archive_error_string(archive_.get());
        reject(cause ? cause : "it is damaged");
    }

    std::streambuf* source_;
    std::string name_;
    std::optional<GzipReader> gzip_;
    std::exception_ptr source_error_;
    std::vector<char> packed_ = std::vector<char>(block_size);
    std::vector<char> unpacked_ = std::vector<char>(block_size);
    std::unique_ptr<archive, int (*)(archive*)> archive_{archive_read_new(), archive_read_free};
};

enum class Content { Games, Positions, Other };

/// Archives also hold read-me files, signatures, and the "._" files of macOS.
Content content_of(const std::string& path) {
    std::string name = to_lower(path.substr(path.rfind('/') + 1));
    for (const std::string_view extension : {".gz", ".bz2", ".xz", ".zst"}) {
        if (name.ends_with(extension)) name.resize(name.size() - extension.size());
    }
    if (name.starts_with("._")) return Content::Other;
    if (name.ends_with(".epd") || name.ends_with(".fen")) return Content::Positions;
    return name.empty() || name.ends_with(".pgn") ? Content::Games : Content::Other;
}

/// Joins the lines of an archive's members. Each member is decoded separately, since their encodings may differ.
class Unpacker : public std::streambuf {
public:
    Unpacker(std::streambuf& source, std::string name) : source_(source), name_(std::move(name)) {}

private:
    /// Above the line limit of every reader, so that the reader is the one that reports a long line.
    static constexpr std::size_t max_line_length = 8 * megabyte;

    int_type underflow() override {
        if (!lines_ && !open_next_member()) return traits_type::eof();
        auto line = lines_->next();
        if (!line) lines_.reset();  // A blank line separates the members.
        text_ = line ? std::move(line->text) : "";
        text_ += '\n';
        setg(text_.data(), text_.data(), text_.data() + text_.size());
        return traits_type::to_int_type(text_.front());
    }

    bool open_next_member() {
        if (is_finished_) return false;
        if (!archive_) archive_.emplace(source_, name_);
        while (const auto path = archive_->next_member()) {
            const Content content = content_of(*path);
            if (content == Content::Other) continue;
            if (content_.value_or(content) != content) archive_->reject("it holds both games and positions");
            content_ = content;
            // A member may be compressed too, as in OpenBench's tar of .pgn.bz2 files.
            ArchiveReader& text =
                archive_->is_archive() && starts_compressed(*archive_) ? open_nested(*path) : *archive_;
            if (starts_compressed(text)) text.reject("it is not text compressed with gzip, bzip2, xz or zstd");
            lines_.emplace(text, max_line_length);
            return true;
        }
        is_finished_ = true;
        if (!content_ && archive_->is_archive()) archive_->reject("it holds no .pgn, .epd or .fen file");
        return false;
    }

    ArchiveReader& open_nested(const std::string& path) {
        ArchiveReader& nested = nested_.emplace(*archive_, fmt::format("{} in {}", quote(path), name_));
        nested.next_member();
        if (nested.is_archive()) nested.reject("it is an archive within an archive");
        return nested;
    }

    std::streambuf& source_;
    std::string name_;
    std::optional<ArchiveReader> archive_;
    std::optional<ArchiveReader> nested_;
    std::optional<LineReader> lines_;
    std::string text_;
    std::optional<Content> content_;  ///< Of the members read so far.
    bool is_finished_ = false;
};

}  // namespace

Result<std::unique_ptr<std::streambuf>> unpack(std::streambuf& source, const std::string& name) {
    return std::unique_ptr<std::streambuf>(std::make_unique<Unpacker>(source, name));
}

#else

Result<std::unique_ptr<std::streambuf>> unpack(std::streambuf& /*source*/, const std::string& name) {
    return fail(
        "cannot unpack {}, since this program was built without libarchive. Unpack it first, or pipe it in as the "
        "file -, from a command such as: zstdcat games.pgn.zst, or: tar -xOf ID.pgn.tar | bzcat",
        name);
}

#endif

}  // namespace buddhichal
