#include "review/people.h"

#include "notation/pgn_players.h"
#include "skill/model_file.h"
#include "skill/prediction.h"

namespace buddhichal::review {

const skill::Model& model_of_people() {
    return *skill::built_in_model().value();
}

skill::Person person_of(const notation::PgnGame& game, Color side, int rating_if_unknown) {
    return skill::person_in(game, notation::rating_of(game, side).value_or(rating_if_unknown));
}

double share_finding(const Timeline& timeline, Move move, skill::Person person) {
    return skill::share_of(skill::predict(model_of_people(), timeline, legal_moves(timeline.position()), person).shares,
                           move);
}

}  // namespace buddhichal::review
