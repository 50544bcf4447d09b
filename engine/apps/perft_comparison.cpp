#include "apps/perft_comparison.h"

#include <algorithm>

#include "apps/console.h"
#include "apps/other_engine.h"
#include "chess/fen.h"
#include "chess/move_text.h"

namespace buddhichal::apps {
namespace {

class Comparison {
public:
    Comparison(OtherEngine& other, const Position& start, bool chess960, const PerftMeans& means)
        : other_(other), start_fen_(to_fen(start)), position_(start), chess960_(chess960), means_(means) {}

    /// The shallowest depth comes first, since it leads to the shortest line.
    Status run(int deepest) {
        for (int depth = 1; depth <= deepest; ++depth) {
            if (Status counted = count_both(depth); !counted) return counted;
            if (ours_ != theirs_) return walk_down(depth);
            print_line(fmt::format("depth {}: both count {} nodes", depth, total_));
        }
        return success;
    }

private:
    std::string command() const {
        return fmt::format("position fen {}{}{}", start_fen_, moves_.empty() ? "" : " moves", moves_);
    }

    Status count_both(int depth) {
        auto theirs = other_.divide(command(), depth);
        if (!theirs) return fail("{}, after: {}", theirs.error().message, command());
        theirs_ = std::move(*theirs);
        ours_.clear();
        const auto total = perft(position_, depth, means_,
                                 [&](Move move, std::uint64_t paths) { ours_[to_text(move, chess960_)] = paths; });
        if (!total) return total.error();
        total_ = *total;
        return success;
    }

    Status walk_down(int depth) {
        for (; !print_wrong_moves(depth); --depth) {
            const auto [our, their] = std::ranges::mismatch(ours_, theirs_);
            if (our == ours_.end()) {
                print_line(
                    "It counts this position rightly when given it, but not on the way from the one before.\n"
                    "Look at what its making and unmaking of moves leaves behind.");
                break;
            }
            print_line(
                fmt::format("depth {}: it counts {} below {}, not {}", depth, their->second, our->first, our->second));
            moves_.append(" ").append(our->first);
            position_.play(*parse_move(position_, our->first));
            if (Status counted = count_both(depth - 1); !counted) return counted;
        }
        print_line(fmt::format("FEN: {}\nUCI: {}", to_fen(position_), command()));
        return fail("the engines disagree");
    }

    /// Returns whether there are any.
    bool print_wrong_moves(int depth) const {
        std::string lines;
        for (const auto& [move, paths] : ours_) {
            if (!theirs_.contains(move)) lines += fmt::format("missing move: {}\n", move);
        }
        for (const auto& [move, paths] : theirs_) {
            if (!ours_.contains(move)) {
                lines += fmt::format("extra move: {}\n", move);
            } else if (depth == 1 && paths != 1) {
                lines += fmt::format("move counted {} times: {}\n", paths, move);
            }
        }
        if (!lines.empty()) print_line(trim(lines));
        return !lines.empty();
    }

    OtherEngine& other_;
    std::string start_fen_;
    std::string moves_;
    Position position_;
    bool chess960_;
    PerftMeans means_;
    Divide ours_;
    Divide theirs_;
    std::uint64_t total_ = 0;
};

}  // namespace

Status compare_perft(const std::string& program, const Position& start, int depth, bool chess960,
                     const PerftMeans& means) {
    if (depth == 0) return fail("at depth 0 there is nothing to compare");
    auto other = OtherEngine::start(program, chess960);
    if (!other) return other.error();
    return Comparison(*other, start, chess960, means).run(depth);
}

}  // namespace buddhichal::apps
