#pragma once

#include <cstdint>
#include <fstream>
#include <memory>
#include <optional>
#include <string>

#include "base/result.h"

namespace buddhichal::cli {

/// A text input named on the command line: a file, a pipe, or standard input for "-". Compressed input is unpacked, and
/// reading it throws if it is damaged: see `unpack`.
class NamedInput {
public:
    /// Opening "-" turns off `sync_with_stdio`, so afterwards the process must not mix C's standard streams with C++'s.
    static Result<NamedInput> open(const std::string& path);

    std::istream& stream() { return *stream_; }

    /// The quoted path, or "standard input", for use in messages.
    const std::string& name() const { return name_; }

    /// The size in bytes, if the input is a regular file. Only then can it be opened and read a second time.
    std::optional<std::uint64_t> size() const { return size_; }

    /// How many of the `size()` bytes have been read.
    std::uint64_t bytes_read() const;

private:
    std::unique_ptr<std::ifstream> file_;
    std::unique_ptr<std::streambuf> unpacked_;
    std::unique_ptr<std::istream> stream_;
    std::string name_ = "standard input";
    std::optional<std::uint64_t> size_;
};

}  // namespace buddhichal::cli
