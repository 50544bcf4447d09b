#pragma once

#include "skill/model_file.h"

namespace buddhichal::test {

inline const skill::Model& shipped_model() {
    return *skill::built_in_model().value();
}

}  // namespace buddhichal::test
