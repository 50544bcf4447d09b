#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "base/result.h"
#include "chess/timeline.h"
#include "syzygy/wdl.h"

namespace buddhichal::syzygy {

/// Syzygy tables. Fathom keeps one set for the whole process, so only one of these can be open at a time.
class Tablebases {
public:
    static constexpr int most_pieces = 7;

    /// The tables' answer for the position that a search starts from.
    struct RootProbe {
        Wdl wdl;
        std::vector<Move> moves;  ///< Those that keep the result, and that make progress if it is a win.
    };

    Tablebases() = default;
    ~Tablebases() { close(); }
    Tablebases(const Tablebases&) = delete;
    Tablebases& operator=(const Tablebases&) = delete;

    /// Takes a list of folders, or none to close the tables. A refused list leaves the one before it working.
    Status open(const std::string& folders);
    void set_piece_limit(int pieces) { piece_limit_ = pieces; }
    int largest_table() const { return largest_table_; }
    bool is_open() const { return largest_table_ > 0; }

    /// The tables know nothing of castling.
    bool may_cover(const Position& position) const {
        return count(position.board().occupied()) <= std::min(largest_table_, piece_limit_) &&
               !position.board().castling_rooks;
    }

    /// Right only just after a capture or a pawn's move. Any thread may call it.
    std::optional<Wdl> probe_wdl(const Position& position) const;

    /// Chooses among `only_moves`, or among all if that is empty. Only while no search runs.
    std::optional<RootProbe> probe_root(const Timeline& timeline, std::span<const Move> only_moves) const;

private:
    void close();

    std::string folders_;
    int largest_table_ = 0;
    int piece_limit_ = most_pieces;
};

}  // namespace buddhichal::syzygy
