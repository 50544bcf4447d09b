#pragma once

#include <streambuf>
#include <string_view>

namespace buddhichal {

/// Direct access to the bytes that a stream has already buffered, which `std::streambuf` gives only to subclasses.
class GetArea : std::streambuf {
public:
    static std::string_view of(const std::streambuf& input) {
        return {(input.*&GetArea::gptr)(), (input.*&GetArea::egptr)()};
    }

    /// `count` must not exceed the size of the get area.
    static void consume(std::streambuf& input, std::size_t count) { (input.*&GetArea::gbump)(static_cast<int>(count)); }
};

}  // namespace buddhichal
