#pragma once

#include <string>

#include "base/result.h"
#include "opening/book_builder.h"

namespace buddhichal::apps {

struct BuildBookCommand {
    std::string games_file;
    std::string output;
    opening::BookSettings settings;

    Status run() const;
};

}  // namespace buddhichal::apps
