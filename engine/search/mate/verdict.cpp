#include "search/mate/verdict.h"

#include "base/result.h"

namespace buddhichal::search {
namespace {

std::string findings_of(const MateVerdict& verdict) {
    if (!verdict.mate_in) {
        return verdict.is_proven ? fmt::format("there is no mate in {}", verdict.asked)
                                 : fmt::format("no mate in {} was found, but one is not ruled out", verdict.asked);
    }
    std::string text = verdict.is_shortest
                           ? fmt::format("mate in {} is the shortest", *verdict.mate_in)
                           : fmt::format("mate in {}, but a shorter one is not ruled out", *verdict.mate_in);
    if (verdict.keys_asked == 1) return text;
    const bool may_have_more = !verdict.is_proven || verdict.keys == verdict.keys_asked;
    return fmt::format("{}; {} {} {} within {}", text, may_have_more ? "at least" : "exactly", verdict.keys,
                       verdict.keys == 1 ? "key mates" : "keys mate", verdict.asked);
}

}  // namespace

std::string to_text(const MateVerdict& verdict) {
    return (verdict.has_all_moves ? "" : "with the given first moves, ") + findings_of(verdict);
}

}  // namespace buddhichal::search
