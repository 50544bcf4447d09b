#pragma once

#include <memory>
#include <stdexcept>
#include <streambuf>
#include <string>
#include <string_view>

#include "base/result.h"

namespace buddhichal {

struct UnpackError : std::runtime_error {
    UnpackError(std::string_view name, std::string_view cause)
        : std::runtime_error(fmt::format("cannot unpack {}: {}", name, cause)) {}
};

/// Returns the text of a compressed file, or of the PGN, EPD and FEN files in a zip or tar archive, one after another.
/// `source` must outlive the result. `name` is for messages.
///
/// Reading from the result throws `UnpackError` if the data is damaged, so that no caller mistakes a part of the text
/// for all of it.
Result<std::unique_ptr<std::streambuf>> unpack(std::streambuf& source, const std::string& name);

}  // namespace buddhichal
