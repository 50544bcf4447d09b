#include "chess/perft/debugger/diagnosis.h"

#include <algorithm>
#include <map>
#include <utility>

#include <fmt/ranges.h>

#include "chess/notation/move_text.h"
#include "chess/perft/debugger/explanations.h"
#include "chess/rules/descriptions.h"

namespace buddhichal {
namespace {

/// Lists the moves that the other engine omits, adds or repeats, each with its rule.
std::string describe_wrong_moves(const Comparison& comparison, bool chess960) {
    // More would only repeat the same fault.
    constexpr std::size_t max_listed = 8;
    const Position& position = comparison.sequence.position();
    std::vector<std::string> entries;
    for (const auto& [move, nodes] : comparison.theirs) {
        if (!comparison.ours.contains(move)) {
            entries.push_back(fmt::format("extra move: {}\n  {}", move,
                                          explain_extra_move(comparison.sequence.game(), move, chess960)));
        } else if (comparison.depth == 1 && nodes != 1) {
            entries.push_back(fmt::format("move counted {} times: {}", nodes, move));
        }
    }
    for (const auto& [move, nodes] : comparison.ours) {
        if (comparison.theirs.contains(move)) continue;
        entries.push_back(
            fmt::format("missing move: {}\n  {}", move, explain_missing_move(position, *parse_move(position, move))));
    }
    const std::size_t unlisted = entries.size() - std::min(entries.size(), max_listed);
    entries.resize(entries.size() - unlisted);
    if (unlisted > 0) entries.push_back(fmt::format("and {} more", unlisted));
    return fmt::format("{}", fmt::join(entries, "\n"));
}

/// Lists one example of each kind of side effect among the moves and, at a depth above 1, their replies.
std::string describe_side_effects_in_tree(const Comparison& comparison, bool chess960) {
    std::map<SideEffect::Kind, std::string> examples;
    const auto add_moves_of = [&](const MoveSequence& sequence, const std::string& preceding) {
        for (const Move move : legal_moves(sequence.position())) {
            for (const auto& [kind, text] : side_effects_of(sequence, move))
                examples.try_emplace(kind, fmt::format("\n  {}{} {}", preceding, to_text(move, chess960), text));
        }
    };
    const MoveSequence& root = comparison.sequence;
    add_moves_of(root, "");
    for (const Move move : comparison.depth > 1 ? legal_moves(root.position()) : MoveList())
        add_moves_of(root.after(move), fmt::format("after {}, ", to_text(move, chess960)));

    std::string lines;
    for (const auto& [kind, example] : examples) lines += example;
    return lines.empty() ? "" : "\nCheck that unmaking undoes each of these:" + lines;
}

constexpr std::string_view draw_cause = "The position is a draw, and perft must not stop at draws.";

/// Whether the engine answered a count of depth 1 with the counts of depth 2.
bool counts_a_ply_too_deep(const Comparison& wrong, bool chess960) {
    const Position& position = wrong.sequence.position();
    Divide replies;
    for (const Move move : legal_moves(position))
        replies[to_text(move, chess960)] = static_cast<std::uint64_t>(count_legal_moves(position.after(move)));
    return wrong.depth == 1 && wrong.theirs == replies;
}

/// Finds the cause of a disagreement by asking the other engine about the same position in different ways.
class Diagnosis {
public:
    explicit Diagnosis(Comparer& comparer) : comparer_(comparer) {}

    /// The cause of a wrong list of moves.
    std::string of_wrong_moves(const Comparison& wrong) {
        const MoveSequence& sequence = wrong.sequence;
        if (wrong.theirs.empty() && sequence.game().position_history().is_drawn()) return std::string(draw_cause);
        const MoveSequence from_fen = sequence.starting_after(sequence.size());
        if (sequence.size() > 0 && lists_right_moves(from_fen, wrong.depth)) return of_making(wrong);
        // Moves that are wrong only in a deeper count were spoilt by the counting of earlier moves.
        if (wrong.depth > 1 ? lists_right_moves(from_fen, 1) : is_changed_by_perft(from_fen, 1))
            return of_unmaking(wrong);
        return sequence.size() > 0
                   ? "The fault is in generating moves: the list is wrong even if this position is sent as a FEN."
                   : "The fault is in generating moves, or in reading the FEN: no move has been made yet.";
    }

    /// The cause of a wrong count for `move`, although the engine counts the position after it correctly as the root.
    std::string of_wrong_count(const Comparison& parent, Move move) {
        const std::string finding =
            fmt::format("The count after {} is right if that position is the root.\n", name(move));
        if (!has_legal_move(parent.sequence.position().after(move)))
            return fmt::format(
                "After {} there is no legal move. A checkmate or stalemate before the last ply must count as 0.",
                name(move));
        if (is_changed_by_perft(parent.sequence, parent.depth)) return finding + of_unmaking(parent);
        PositionHistory child = parent.sequence.game().position_history();
        child.play(move);
        if (child.is_drawn()) return finding + std::string(draw_cause);
        return finding + "The fault is in making or unmaking a move within perft, or in its hash table." +
               describe_side_effects_in_tree(parent, comparer_.is_chess960());
    }

private:
    std::string name(Move move) const { return to_text(move, comparer_.is_chess960()); }

    bool lists_right_moves(const MoveSequence& sequence, int depth) {
        const auto comparison = comparer_.compare(sequence, depth);
        return comparison && comparison->lists_right_moves();
    }

    /// A position with only the simplest moves, as the control of an experiment.
    static MoveSequence control() { return MoveSequence(parse_fen("7k/8/7p/8/8/P7/8/K7 w")->position); }

    /// Some engines forget their position after every perft, which is no fault.
    bool is_changed_by_perft(const MoveSequence& sequence, int depth) {
        return comparer_.differs_when_repeated(sequence, depth) && !comparer_.differs_when_repeated(control(), 1);
    }

    /// The faulty move is the last one that the engine must make itself for the list to be wrong.
    std::string of_making(const Comparison& wrong) {
        const MoveSequence& sequence = wrong.sequence;
        if (!lists_right_moves(control().after(Move::normal(Square::A3, Square::A4)), 1))
            return "The fault is in the position command: the engine does not play even a simple move after 'moves'.";
        std::size_t ply = sequence.size() - 1;
        while (ply > 0 && lists_right_moves(sequence.starting_after(ply), wrong.depth)) --ply;

        const MoveSequence before = sequence.prefix(ply);
        const Move move = sequence.game().moves()[ply];
        const auto by_perft =
            comparer_.compare(before.starting_after(ply), wrong.depth + static_cast<int>(sequence.size() - ply));
        std::string text = fmt::format(
            "The fault is in {1}: the list is right if the position after it is sent as a FEN.\nCheck that {0}:",
            name(move),
            by_perft && by_perft->agrees() ? fmt::format("reading {} in the position command", name(move))
                                           : "making " + name(move));
        const std::vector<SideEffect> effects = side_effects_of(before, move);
        for (const SideEffect& effect : effects) text += "\n  " + effect.text;
        if (!effects.empty()) return text;
        return text + fmt::format(
                          "\n  moves the {} to {} in every record of the position, and changes no castling or en "
                          "passant right",
                          rules::describe_piece(before.position(), move.from()), name_of(move.to()));
    }

    std::string of_unmaking(const Comparison& comparison) const {
        return "The fault is in unmaking a move: counting changes the engine's position." +
               describe_side_effects_in_tree(comparison, comparer_.is_chess960());
    }

    Comparer& comparer_;
};

}  // namespace

Status diagnose(Comparer& comparer, Comparison disagreement, const FindingListener& on_finding) {
    const auto conclude = [&](const std::string& cause) {
        const MoveSequence& sequence = disagreement.sequence;
        on_finding(fmt::format("FEN: {}\nUCI: {}\n{}", sequence.final_fen(),
                               sequence.uci_command(comparer.is_chess960()), cause));
        return fail("the engines disagree");
    };
    if (counts_a_ply_too_deep(disagreement, comparer.is_chess960()))
        return conclude(
            "The engine counts one ply too deep: these are the counts of depth 2. At depth 1, each move counts as 1.");

    // Plays the first move whose counts differ, until the lists of moves themselves differ.
    while (disagreement.lists_right_moves()) {
        const auto [ours, theirs] = std::ranges::mismatch(disagreement.ours, disagreement.theirs);
        on_finding(fmt::format("depth {}, after {}: the other engine counts {}, Buddhichal counts {}",
                               disagreement.depth, ours->first, theirs->second, ours->second));
        const Move move = *parse_move(disagreement.sequence.position(), ours->first);
        auto child = comparer.compare(disagreement.sequence.after(move), disagreement.depth - 1);
        if (!child) return child.error();
        if (child->agrees()) return conclude(Diagnosis(comparer).of_wrong_count(disagreement, move));
        disagreement = std::move(*child);
    }
    on_finding(describe_wrong_moves(disagreement, comparer.is_chess960()));
    return conclude(Diagnosis(comparer).of_wrong_moves(disagreement));
}

}  // namespace buddhichal
