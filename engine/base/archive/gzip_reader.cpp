#ifdef BUDDHICHAL_HAS_LIBARCHIVE

#include "base/archive/gzip_reader.h"

#include <new>
#include <utility>

#include "base/archive/unpacker.h"

namespace buddhichal {

GzipReader::GzipReader(std::streambuf& source, std::string name) : source_(source), name_(std::move(name)) {
    constexpr int gzip_format = 16;
    if (inflateInit2(&stream_, gzip_format + MAX_WBITS) != Z_OK) throw std::bad_alloc();
}

GzipReader::int_type GzipReader::underflow() {
    stream_.next_out = reinterpret_cast<Bytef*>(unpacked_.data());
    stream_.avail_out = block_size;
    while (stream_.avail_out == block_size) {
        const bool has_input = fill_input();
        if (is_between_members_) {
            // As for gzip itself, zeros after a member are padding.
            if (!has_input || *stream_.next_in == 0) return traits_type::eof();
            inflateReset(&stream_);
        }
        const int code = inflate(&stream_, Z_NO_FLUSH);
        is_between_members_ = code == Z_STREAM_END;
        if (code != Z_OK && !is_between_members_)
            throw UnpackError(name_, stream_.msg ? stream_.msg : "it is truncated");
    }
    setg(unpacked_.data(), unpacked_.data(), unpacked_.data() + block_size - stream_.avail_out);
    return traits_type::to_int_type(unpacked_.front());
}

bool GzipReader::fill_input() {
    if (stream_.avail_in == 0) {
        stream_.next_in = reinterpret_cast<Bytef*>(packed_.data());
        stream_.avail_in = static_cast<uInt>(source_.sgetn(packed_.data(), block_size));
    }
    return stream_.avail_in > 0;
}

}  // namespace buddhichal

#endif
