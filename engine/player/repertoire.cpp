#include "player/repertoire.h"

#include <algorithm>
#include <vector>

#include "opening/built_in_book.h"

namespace buddhichal::player {
namespace {

/// From this rating on, a player knows the whole book.
constexpr int studied_rating = 2000;

bool draws_by_repetition(Timeline timeline, Move move) {
    timeline.play(move);
    return is_repetition(timeline.position(), timeline.earlier_keys());
}

int plies_played(const Position& position) {
    return 2 * (position.move_number() - 1) + (position.side_to_move() == Color::Black ? 1 : 0);
}

}  // namespace

Status Repertoire::set_file(const std::string& path) {
    if (path == path_) return success;
    if (path.empty()) {
        file_.reset();
    } else {
        auto book = opening::PolyglotBook::open(path);
        if (!book) return book.error();
        file_ = std::move(*book);
    }
    path_ = path;
    return success;
}

void Repertoire::set_used_at_full_strength(bool used) {
    is_used_at_full_strength_ = used;
    if (used) opening::built_in_book();  // Read now, and not on the clock.
}

Result<Move> Repertoire::choose(const Timeline& timeline, std::span<const Move> allowed, const Strength& strength,
                                Random& random) {
    if (timeline.position().is_chess960() || plies_played(timeline.position()) >= plies_known_at(strength))
        return Move::none();
    const auto known = look_up(timeline);
    if (!known) return known.error();

    std::vector<Move> moves;
    std::vector<double> weights;
    for (const opening::BookMove& entry : *known) {
        if (std::ranges::find(allowed, entry.move) == allowed.end()) continue;
        // Whether a draw is welcome is for the search to say.
        if (draws_by_repetition(timeline, entry.move)) continue;
        moves.push_back(entry.move);
        weights.push_back(static_cast<double>(entry.weight));
    }
    return moves.empty() ? Move::none() : moves[random.pick_by_weight(weights)];
}

int Repertoire::plies_known_at(const Strength& strength) const {
    if (strength.is_full()) return is_used_at_full_strength_ ? plies_ : 0;
    const int rating = strength.imitated_rating().value_or(studied_rating);
    // Six plies at 800, and one more for every 100 points.
    return rating < studied_rating ? std::min(plies_, rating / 100 - 2) : plies_;
}

Result<opening::BookMoves> Repertoire::look_up(const Timeline& timeline) {
    if (file_) {
        auto moves = file_->moves(timeline);
        if (!moves) return fail("the book {} is damaged: {}", quote_path(path_), moves.error().message);
        return moves;
    }
    const auto& book = opening::built_in_book();
    if (!book) return fail("the built-in book is faulty: {}", book.error().message);
    return book->moves(timeline.position());
}

}  // namespace buddhichal::player
