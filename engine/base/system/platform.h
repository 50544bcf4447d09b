#pragma once

// The operations that differ between POSIX and Windows. All text in the program is UTF-8, so text that comes from
// Windows is converted to UTF-8.

#include <cstdio>
#include <ctime>
#include <string>
#include <string_view>
#include <vector>

#include "base/system/files.h"

namespace buddhichal {

/// Separates the entries of a list of paths, as in PATH.
#ifdef _WIN32
inline constexpr char path_list_separator = ';';
#else
inline constexpr char path_list_separator = ':';
#endif

/// Call first in `main`. On POSIX, keeps files from taking the place of a closed standard stream. On Windows, puts
/// standard input in binary mode, and enables UTF-8 and ANSI colours on the console.
void prepare_standard_streams();

/// Blocks all signals in the calling thread, so that they are delivered to another thread.
void block_signals_in_this_thread();

/// The arguments of `main`, without the program's name.
std::vector<std::string> arguments_of(int argc, char** argv);

/// Converts a path received from another program to UTF-8. Older Windows programs, such as Arena, send paths in the
/// system's code page.
std::string path_to_utf8(std::string_view text);

std::tm local_time(std::time_t time);

/// Creates an empty file. Returns false and sets `errno` on failure. It fails if the path already exists.
bool create_exclusively(const Path& path);

std::FILE* open_for_appending(const Path& path);

/// Takes an exclusive advisory lock, which lasts until the file is closed. Returns false only if the file is already
/// locked, so a file system without locks counts as success.
bool try_lock_file(std::FILE* file);

/// Flushes the file's content to the disk, like `fsync`. Returns false and sets `errno` on failure.
bool sync_to_disk(const Path& path);

/// Flushes a folder's entries to the disk, where the system supports it.
void sync_folder(const Path& folder);

}  // namespace buddhichal
