#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "base/clock.h"
#include "base/result.h"
#include "play/human/model.h"
#include "play/player/repertoire.h"
#include "play/player/strength.h"
#include "search/searcher.h"

namespace buddhichal::player {

/// The engine as front ends see it. It plays a book move if there is one, and otherwise a move from the human model or
/// the search, depending on the strength. It is used from one thread; other threads control a search through
/// `search::Signals`.
class Player {
public:
    static constexpr int default_hash_megabytes = 16;

    /// Called for an error that does not stop play, such as a damaged book entry.
    using WarningHandler = std::function<void(const Error&)>;

    static Result<std::unique_ptr<Player>> create(Clock clock = steady_now);

    Player(std::shared_ptr<const nnue::Network> built_in, Clock clock);

    // If a setter fails, the previous setting stays in effect. Setting the current value again does nothing.
    Status set_hash_megabytes(int megabytes) {
        return searcher_.set_hash_megabytes(static_cast<std::size_t>(megabytes));
    }
    Status set_thread_count(int count) { return searcher_.set_thread_count(count); }
    /// An empty path selects the built-in NNUE.
    Status set_network_file(const std::string& path);
    /// An empty path selects the built-in human model.
    Status set_human_model_file(const std::string& path);
    Status set_strength(const Strength& strength);
    /// With a seed, every random choice depends only on the seed, the position and its move number. Without a seed, the
    /// choices differ from run to run.
    void set_seed(std::optional<std::uint64_t> seed) { seed_ = seed; }
    void set_move_delay(Milliseconds delay) { move_delay_ = delay; }
    /// If on, a strength that imitates a rating also imitates the thinking times of players with that rating.
    void set_human_pace(bool on) { has_human_pace_ = on; }
    /// If on, `think` analyses: it searches at full strength, with no book and no pause. So does an infinite search.
    void set_analysis_mode(bool on) { is_in_analysis_mode_ = on; }
    const Strength& strength() const { return strength_; }
    Repertoire& repertoire() { return repertoire_; }
    /// The tablebases are probed only at full strength.
    syzygy::Tablebases& tablebases() { return tablebases_; }

    /// Clears all state left by earlier searches, such as the transposition table.
    void clear();

    /// Chooses a move. While pondering or in an infinite search, it does not return until a stop or a ponder hit. The
    /// PV of the last report starts with the chosen move.
    search::SearchResult think(search::Request request, const search::Signals& signals,
                               const search::Searcher::Reporter& reporter = {}, const WarningHandler& on_warning = {});

    const nnue::Network& network() const { return searcher_.network(); }

private:
    search::SearchResult analyse(search::Request request, const search::Signals& signals,
                                 const search::Searcher::Reporter& reporter);
    void allow_tablebases(search::Request& request);
    void forget_tablebase_scores();
    /// Returns a move from the book or the human model, or `Move::none()` if the search must choose.
    Move choose_without_search(const search::Request& request, const WarningHandler& on_warning);
    Milliseconds pause_before(Move move, const PositionHistory& position_history, const search::Limits& limits,
                              Milliseconds used);
    search::SearchResult score_chosen_move(Move move, search::Request request, const search::Signals& signals,
                                           const search::Searcher::Reporter& reporter);
    Random random_for(const Position& position);

    Clock clock_;
    std::shared_ptr<const nnue::Network> built_in_network_;
    std::string network_file_;
    syzygy::Tablebases tablebases_;
    search::Searcher searcher_;
    bool has_searched_ = false;
    bool has_probed_tablebases_ = false;

    Strength strength_;
    Repertoire repertoire_;
    std::string human_model_file_;
    std::shared_ptr<const human::Model> human_model_;  ///< Loaded when first needed.
    std::optional<std::uint64_t> seed_;
    Random unseeded_random_;
    Milliseconds move_delay_{0};
    bool has_human_pace_ = false;
    bool is_in_analysis_mode_ = false;
};

}  // namespace buddhichal::player
