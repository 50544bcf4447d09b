#include "search/tuning.h"

#include "search/parameters.h"

namespace buddhichal::search {

std::vector<Tunable> tunables() {
#ifdef BUDDHICHAL_TUNE
#define BUDDHICHAL_LIST_PARAMETER(name, value, lowest, highest) {#name, &tuned::name, lowest, highest},
    return {BUDDHICHAL_SEARCH_PARAMETERS(BUDDHICHAL_LIST_PARAMETER)};
#undef BUDDHICHAL_LIST_PARAMETER
#else
    return {};
#endif
}

std::vector<Tunable> retired_tunables() {
#ifdef BUDDHICHAL_TUNE
    static int ignored = 0;
    return {{"escape_bonus", &ignored, 0, 24000},
            {"danger_malus", &ignored, 0, 24000},
            {"check_bonus", &ignored, 0, 24000},
            {"harassment_bonus", &ignored, 0, 16000}};
#else
    return {};
#endif
}

}  // namespace buddhichal::search
