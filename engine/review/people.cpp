#include "review/people.h"

#include "notation/pgn_players.h"
#include "skill/model.h"
#include "skill/prediction.h"

namespace buddhichal::review {

const skill::PolicyNetwork& policy_of_people() {
    static const skill::Model model = skill::built_in_model().value();
    return model.network;
}

skill::Person person_of(const notation::PgnGame& game, Color side, int rating_if_unknown) {
    return {notation::rating_of(game, side).value_or(rating_if_unknown), notation::is_faster_than_rapid(game)};
}

double share_finding(const Timeline& timeline, Move move, skill::Person person) {
    return static_cast<double>(skill::Prediction(policy_of_people(), timeline).share_of(move, person));
}

}  // namespace buddhichal::review
