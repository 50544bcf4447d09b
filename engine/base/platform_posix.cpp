#include "base/platform.h"

namespace buddhichal {

void prepare_standard_streams() {
    // They are that way from the start.
}

std::vector<std::string> arguments_of(int argc, char** argv) {
    return {argv + (argc > 0 ? 1 : 0), argv + argc};
}

std::string received_path(std::string_view text) {
    return std::string(text);
}

bool create_exclusively(const Path& path) {
    std::FILE* const file = std::fopen(path.c_str(), "wbx");
    return file && std::fclose(file) == 0;
}

std::FILE* open_for_appending(const Path& path) {
    return std::fopen(path.c_str(), "ab");
}

}  // namespace buddhichal
