#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>

#include "base/system/platform.h"

namespace buddhichal {

void prepare_standard_streams() {
    // The next file to be opened would take the number of a closed stream, and receive that stream's output. The
    // placeholder is read-only, so that writing to the stream still fails.
    for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
        if (fcntl(stream, F_GETFD) == -1) open("/dev/null", O_RDONLY);
    }
}

void block_signals_in_this_thread() {
    sigset_t all;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, nullptr);
}

std::vector<std::string> arguments_of(int argc, char** argv) {
    return {argv + (argc > 0 ? 1 : 0), argv + argc};
}

std::string path_to_utf8(std::string_view text) {
    return std::string(text);
}

std::tm local_time(std::time_t time) {
    std::tm local{};
    localtime_r(&time, &local);
    return local;
}

bool create_exclusively(const Path& path) {
    std::FILE* const file = std::fopen(path.c_str(), "wbx");
    return file && std::fclose(file) == 0;
}

std::FILE* open_for_appending(const Path& path) {
    return std::fopen(path.c_str(), "ab");
}

bool try_lock_file(std::FILE* file) {
    return flock(fileno(file), LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK;
}

bool sync_to_disk(const Path& path) {
    const int file = open(path.c_str(), O_WRONLY | O_CLOEXEC);
    if (file == -1) return false;
    // Some file systems do not support fsync, which must not make saving fail.
    const bool is_synced = fsync(file) == 0 || errno == EINVAL || errno == ENOTSUP;
    return close(file) == 0 && is_synced;
}

void sync_folder(const Path& folder) {
    const int handle = open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (handle == -1) return;
    fsync(handle);
    close(handle);
}

}  // namespace buddhichal
