#include "frontends/uci/messages.h"

#include "chess/notation/fen.h"
#include "chess/notation/move_text.h"
#include "eval/evaluate.h"

namespace buddhichal::uci {
namespace {

std::string score_field(const search::ReportedLine& line, OutputFormat output_format) {
    const auto* mate = std::get_if<search::MateIn>(&line.score);
    std::string text = mate ? fmt::format("score mate {}", mate->moves)
                            : fmt::format("score cp {}", std::get<search::Centipawns>(line.score).value);
    if (line.bound == search::Bound::Lower) text += " lowerbound";
    if (line.bound == search::Bound::Upper) text += " upperbound";
    if (output_format.shows_wdl) text += fmt::format(" wdl {} {} {}", line.wdl.win, line.wdl.draw, line.wdl.loss);
    return text;
}

}  // namespace

std::string info_lines(const search::Report& report, OutputFormat output_format) {
    const auto milliseconds = static_cast<std::uint64_t>(std::max<Milliseconds::rep>(report.time.count(), 0));
    std::string text = report.mate ? fmt::format("info string {}\n", to_text(*report.mate)) : "";
    int rank = 0;
    for (const search::ReportedLine& line : report.lines) {
        if (++rank > 1) text += '\n';
        text +=
            fmt::format("info depth {} seldepth {} multipv {} {} nodes {} nps {} hashfull {} time {}", report.depth,
                        report.selective_depth, rank, score_field(line, output_format), report.nodes,
                        report.nodes * 1000 / std::max<std::uint64_t>(milliseconds, 1), report.hashfull, milliseconds);
        if (report.tablebase_hits) text += fmt::format(" tbhits {}", *report.tablebase_hits);
        if (!line.moves.empty()) text += " pv";
        for (const Move move : line.moves) text += ' ' + to_text(move, output_format.chess960);
    }
    return text;
}

std::string best_move_line(const search::SearchResult& result, OutputFormat output_format) {
    std::string text = "bestmove " + to_text(result.best, output_format.chess960);
    if (result.ponder_move) text += " ponder " + to_text(result.ponder_move, output_format.chess960);
    return text;
}

std::string describe_position(const Position& position) {
    std::string text;
    for (int rank = 7; rank >= 0; --rank) {
        text += fmt::format("{} ", rank + 1);
        for (int file = 0; file < 8; ++file) {
            const Piece piece = position.piece_on(make_square(file, rank));
            text += {' ', piece == Piece::None ? '.' : letter_of(piece)};
        }
        text += '\n';
    }
    text += fmt::format("   a b c d e f g h\n\nFen: {}\nKey: {:016X}\nCheckers:", to_fen(position), position.key());
    for (const Square checker : SquaresOf(position.threats().checkers)) text += ' ' + name_of(checker);
    return text;
}

std::string describe_evaluation(const Position& position, const nnue::Network& network) {
    const int side_to_move_score = eval::evaluate(network, position);
    const int white_score = position.side_to_move() == Color::White ? side_to_move_score : -side_to_move_score;
    const search::Centipawns normalised = search::to_normalised_cp(white_score, position.board(), network.wdl);
    const nnue::Wdl wdl = network.wdl.at(white_score, position.board());
    return fmt::format(
        "Evaluation: {:+.2f} for White, without any search\n"
        "Chances: White wins {:.1f}%, draw {:.1f}%, Black wins {:.1f}%\n"
        "Network: ({} + {} hand-crafted features -> {}) x 2 -> 1 of {} outputs{}, {} kernels",
        normalised.value / 100.0, wdl.win / 10.0, wdl.draw / 10.0, wdl.loss / 10.0, nnue::piece_square_count,
        network.shape.blocks.feature_count(), network.shape.width, network.shape.buckets,
        network.has_second_layer() ? " with a second layer" : "", nnue::fastest_kernels().name);
}

std::string_view help_text() {
    return R"(Buddhichal is a chess engine. It speaks UCI, and is easiest to use from a GUI such as Cute Chess.

  play [--level easy]                  play a game in this terminal
  position startpos [moves e2e4 ...]   set up the initial position, and play moves
  position fen FEN [moves ...]         set up any position
  go movetime 1000                     search for a second; also: depth N, nodes N, mate N,
                                       wtime, btime, winc, binc, movestogo, searchmoves ...
  go infinite                          search until stop
  go perft N                           count the move sequences of N plies
  stop                                 stop searching, and print the best move
  d                                    show the board
  eval                                 show the evaluation, without a search
  uci                                  list the options
  setoption name Level value Easy      set an option
  ucinewgame                           clear the hash table and search history
  quit                                 exit

For the program's other commands, see: buddhichal --help)";
}

}  // namespace buddhichal::uci
