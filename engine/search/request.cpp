#include "search/request.h"

#include "chess/movegen/legal_moves.h"

namespace buddhichal::search {

MoveList Request::allowed_moves() const {
    if (only_moves.empty()) return legal_moves(timeline.position());
    MoveList moves;
    for (const Move move : only_moves) {
        if (!moves.contains(move)) moves.push_back(move);
    }
    return moves;
}

}  // namespace buddhichal::search
