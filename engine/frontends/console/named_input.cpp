#include "frontends/console/named_input.h"

#include <iostream>
#include <utility>

#include "base/archive/unpacker.h"
#include "base/system/files.h"
#include "base/text/text.h"

namespace buddhichal::cli {

Result<NamedInput> NamedInput::open(const std::string& path) {
    NamedInput input;
    if (path == "-") {
        // While synchronised with C's stdio, std::cin reads one byte at a time.
        std::ios::sync_with_stdio(false);
    } else {
        auto file = open_file_or_pipe(path);
        if (!file) return file.error();
        input.file_ = std::make_unique<std::ifstream>(std::move(*file));
        input.name_ = quote_path(path);
        if (is_regular_file(Path(path))) input.size_ = file_size(Path(path));
    }

    // libarchive reads ahead, so plain text must bypass it: a program that sends one line may be waiting for the reply.
    std::streambuf* text = input.file_ ? input.file_->rdbuf() : std::cin.rdbuf();
    if (starts_compressed(*text) || to_lower(path).ends_with(".tar")) {
        auto unpacked = unpack(*text, input.name_);
        if (!unpacked) return unpacked.error();
        input.unpacked_ = std::move(*unpacked);
        text = input.unpacked_.get();
    }
    input.stream_ = std::make_unique<std::istream>(text);
    return input;
}

std::uint64_t NamedInput::bytes_read() const {
    return size_ ? static_cast<std::uint64_t>(file_->tellg()) : 0;
}

}  // namespace buddhichal::cli
