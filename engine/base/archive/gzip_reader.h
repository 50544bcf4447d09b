#pragma once

#include <streambuf>
#include <string>
#include <vector>

#include <zlib.h>

namespace buddhichal {

/// Decompresses gzip, and throws if the data is damaged. libarchive's own gzip filter does not verify the checksum, so
/// it would turn a flipped bit into a different game.
class GzipReader : public std::streambuf {
public:
    /// `name` is for messages.
    GzipReader(std::streambuf& source, std::string name);
    ~GzipReader() override { inflateEnd(&stream_); }
    GzipReader(const GzipReader&) = delete;
    GzipReader& operator=(const GzipReader&) = delete;

private:
    static constexpr std::size_t block_size = 1 << 16;

    int_type underflow() override;
    /// Returns false at the end of the source.
    bool fill_input();

    std::streambuf& source_;
    std::string name_;
    z_stream stream_{};
    bool is_between_members_ = false;
    std::vector<char> packed_ = std::vector<char>(block_size);
    std::vector<char> unpacked_ = std::vector<char>(block_size);
};

}  // namespace buddhichal
