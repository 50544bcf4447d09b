#pragma once

#include <mutex>
#include <ostream>
#include <string>
#include <string_view>

namespace buddhichal::uci {

/// Sends whole lines at once, from any thread.
class Output {
public:
    explicit Output(std::ostream& stream) : stream_(stream) {}

    void send(std::string_view lines) {
        const std::scoped_lock lock(mutex_);
        stream_ << lines << '\n' << std::flush;
    }

    /// Words for a person, in the one form that every client tolerates.
    void tell(std::string_view message) { send("info string " + std::string(message)); }

private:
    std::mutex mutex_;
    std::ostream& stream_;
};

}  // namespace buddhichal::uci
