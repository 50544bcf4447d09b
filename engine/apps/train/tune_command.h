#pragma once

#include <string>

#include "training/tuning/tuner.h"

namespace buddhichal::apps {

/// Tunes a file of parameters in place, so that it can be killed and run again.
struct TuneCommand {
    std::string parameters_file;
    std::string openings_file;
    training::TuningSettings settings;

    Status run() const;
};

}  // namespace buddhichal::apps
