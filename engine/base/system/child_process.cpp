#include "base/system/child_process.h"

#include <algorithm>
#include <array>

namespace buddhichal {

std::optional<std::string> ChildProcess::read_line() {
    constexpr std::size_t longest = 4096;
    std::size_t end = 0;
    while ((end = unread_.find('\n')) == std::string::npos) {
        std::array<char, longest> bytes;
        const std::size_t count = read(bytes);
        if (count == 0) return std::nullopt;
        unread_.erase(std::min(unread_.size(), longest)).append(bytes.data(), count);
    }
    std::string line = unread_.substr(0, std::min(end, longest));
    unread_.erase(0, end + 1);
    return line;
}

}  // namespace buddhichal
