#include "review/review.h"

#include "notation/pgn_writer.h"
#include "review/annotation.h"
#include "review/chart.h"
#include "support/catch.h"
#include "support/chess.h"
#include "support/pgn.h"

namespace buddhichal::review {
namespace {

using test::pgn_game_of;

Review review_of(const notation::PgnGame& game) {
    return *review_game(game, **player::Player::create(), 10'000);
}

constexpr const char* scholars_mate = "1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0";

TEST_CASE("A blunder is marked with its better line, and counted against its player", "[review]") {
    const Review review = review_of(pgn_game_of(scholars_mate));
    const ReviewedMove& blunder = review.moves.at(5);
    CHECK(to_text(blunder) == "3... Nf6??");
    CHECK(to_text(blunder.after) == "#1");
    CHECK_THAT(better_line_text(blunder), StartsWith("3... ") && has_text(" 4. "));
    CHECK(review.moves.at(6).mark == Mark::None);
    CHECK(review.summary(Color::White).moves == 4);
    CHECK(review.summary(Color::White).blunders == 0);
    CHECK(review.summary(Color::Black).blunders == 1);
    CHECK(review.summary(Color::Black).average_loss > 250);
}

TEST_CASE("A missed mate is marked, even if the game stays won", "[review]") {
    const std::string start = R"([FEN "6k1/5ppp/8/8/8/8/Q4PPP/RR4K1 w"] )";
    CHECK(to_text(review_of(pgn_game_of(start + "1. h3")).moves.at(0)) == "1. h3?!");
    for (const char* mate : {"1. Rb8#", "1. Qa8#"})
        CHECK(review_of(pgn_game_of(start + mate)).moves.at(0).mark == Mark::None);
}

TEST_CASE("Evaluations are White's, and a stalemate throws a win away", "[review]") {
    CHECK(to_text(review_of(pgn_game_of("1. f3 e5 2. g4 Qh4#")).moves.at(2).after) == "#-1");
    CHECK(review_of(pgn_game_of("1. e4 d5 2. Qg4 Bxg4")).moves.at(3).after.centipawns < -400);
    const Review review = review_of(pgn_game_of(R"([FEN "7k/8/6K1/8/8/8/8/5Q2 w"] 1. Qf7)"));
    CHECK(to_text(review.moves.at(0)) == "1. Qf7??");
    CHECK(better_line_text(review.moves.at(0)) == "1. Qf8#");
}

TEST_CASE("Marks grow with the loss, which means less in a decided game", "[review]") {
    const auto mark = [](int before, int after) {
        return mark_for(Evaluation{before}.expectation() - Evaluation{after}.expectation());
    };
    CHECK(mark(0, -30) == Mark::None);
    CHECK(mark(0, -80) == Mark::Inaccuracy);
    CHECK(mark(0, -150) == Mark::Mistake);
    CHECK(mark(0, -300) == Mark::Blunder);
    CHECK(mark(1200, 900) == Mark::None);
}

TEST_CASE("Annotation keeps what the user wrote, and adds nothing the second time", "[review]") {
    const auto game = pgn_game_of(R"([Annotator "Me"] [Mood "good"] {Start} 1. e4 {[%eval 9.9] [%clk 0:05:00] fine} e5
                                   (1... c5 {sharp}) 2. Bc4 Nc6 3. Qh5 Nf6?! {oops} 4. Qxf7# 1-0)");
    const Review review = review_of(game);
    const std::string pgn = to_pgn(annotate(game, review));
    CHECK_THAT(replace_all(pgn, "\n", " "), has_text("[Annotator \"Me\"] [Mood \"good\"]") && has_text("{Start}") &&
                                                has_text("[%clk 0:05:00] fine}") && has_text("(1... c5 {sharp})") &&
                                                has_text("Nf6 $6 {[%eval #1] oops Blunder.") && has_text("(3... ") &&
                                                has_text("Qxf7# 1-0") && !has_text("9.9"));
    CHECK(to_pgn(annotate(pgn_game_of(pgn), review)) == pgn);
}

TEST_CASE("A review survives passes and empty games, reports progress, and can be stopped", "[review]") {
    CHECK(to_text(review_of(pgn_game_of("1. e4 -- 2. d4")).moves.at(1)) == "1... --");
    CHECK_THAT(chart_svg({}, review_of({})), EndsWith("</svg>\n") && !has_text("nan"));

    search::Signals signals;
    std::size_t reached = 0;
    const auto stop_at_three = [&](std::size_t done, std::size_t total) {
        CHECK(total == 8);
        reached = done;
        if (done == 3) signals.stop();
    };
    CHECK_FALSE(review_game(pgn_game_of(scholars_mate), **player::Player::create(), 1000, signals, stop_at_three));
    CHECK(reached == 3);
}

TEST_CASE("Names stay text in the chart", "[review]") {
    auto game = pgn_game_of(scholars_mate);
    game.set_tag("White", "<b>&\x01'");
    CHECK_THAT(chart_svg(game, review_of(game)), has_text("&#60;b&#62;&#38; &#39; - Black, 1-0") &&
                                                     has_text("<title>3... Nf6?? Better:") && !has_text("<b>"));
}

}  // namespace
}  // namespace buddhichal::review
