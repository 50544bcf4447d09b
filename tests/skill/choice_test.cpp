#include "skill/choice.h"

#include "base/bytes.h"
#include "skill/lookahead.h"
#include "skill/sight.h"
#include "support/catch.h"
#include "support/chess.h"

namespace buddhichal::skill {
namespace {

using namespace test;

const Model& shipped_model() {
    static const Model model = *built_in_model();
    return model;
}

Move choice_in(const Timeline& timeline, int rating, Random& random) {
    return choose_move(shipped_model(), timeline, legal_moves(timeline.position()), rating, random);
}

int percent_choosing(const Timeline& timeline, std::string_view move, int rating) {
    Random random(1);
    int times = 0;
    for (int draw = 0; draw < 25; ++draw)
        times += choice_in(timeline, rating, random) == move_of(timeline.position(), move);
    return 4 * times;
}

TEST_CASE("A glance tells what a piece stands to lose", "[skill]") {
    const Position position = position_of("4k3/8/2p5/3r4/4P3/8/1n6/1R2K3 w - - 0 1");
    CHECK(loss_on(position, Square::D5) == 4);
    CHECK(loss_on(position, Square::B2) == 3);
    CHECK(loss_on(position, Square::E4) == 0);
}

TEST_CASE("Looking further ahead finds a fork", "[skill]") {
    const Timeline timeline = timeline_of("r3k3/7p/8/1N6/8/8/7P/4K3 w - - 0 1");
    const std::vector moves{move_of(timeline.position(), "b5c7"), move_of(timeline.position(), "b5c3")};
    CHECK(regrets_of(timeline, moves, 3, 10'000)[0] == 0);
    CHECK(regrets_of(timeline, moves, 3, 10'000)[1] == greatest_regret);

    const Timeline defender = timeline_of("r3k3/7p/8/1N6/8/8/7P/4K3 b - - 0 1");
    const std::vector defences{move_of(defender.position(), "h7h6"), move_of(defender.position(), "e8d7")};
    CHECK(regrets_of(defender, defences, 1, 10'000)[0] < 1);
    CHECK(regrets_of(defender, defences, 3, 10'000)[0] > 3);
}

TEST_CASE("Every rating mostly gives mate in one", "[skill]") {
    const int rating = GENERATE(800, 1200, 1600);
    CHECK(percent_choosing(timeline_of(start_fen, "e2e4 e7e5 f1c4 b8c6 d1h5 g8f6"), "h5f7", rating) > 60);
}

TEST_CASE("A beginner is drawn to the move that allows the scholar's mate more than an expert is", "[skill]") {
    const Timeline timeline = timeline_of(start_fen, "e2e4 e7e5 f1c4 b8c6 d1h5");
    const Candidates candidates{{move_of(timeline.position(), "g8f6"), 0}, {move_of(timeline.position(), "g7g6"), 0}};
    CHECK(leanings_of(timeline, candidates, anchors.front())[0] == 0);
    CHECK(leanings_of(timeline, candidates, anchors.back())[0] < -5);
}

TEST_CASE("Normal wins with an extra queen or rook", "[skill]") {
    Timeline timeline = timeline_of(GENERATE("8/8/8/3k4/8/8/8/Q3K3 w - - 0 1", "8/8/8/3k4/8/8/8/R3K3 w - - 0 1",
                                             "8/8/4k3/p7/P7/8/8/3RK3 w - - 0 50"));
    Random random(1);
    while (!legal_moves(timeline.position()).empty() && !timeline.is_drawn()) {
        const bool defends = timeline.position().side_to_move() == Color::Black;
        timeline.play(defends ? random.pick(legal_moves(timeline.position())) : choice_in(timeline, 1200, random));
    }
    CHECK(legal_moves(timeline.position()).empty());
    CHECK(timeline.position().in_check());
}

TEST_CASE("A choice is legal in any position", "[skill]") {
    Random random(2);
    for_random_moves(2, [&](const Position& position, Move /*move*/, int ply) {
        REQUIRE(is_legal(position, choice_in(Timeline(position), 600 + ply % 8 * 100, random)));
    });
}

TEST_CASE("A model's file reads back, and damage is named", "[skill]") {
    const std::string bytes = encode_model(shipped_model());
    CHECK(decode_model(bytes)->network.weights == shipped_model().network.weights);
    CHECK_THAT(refusal(decode_model("hello")), has_text("not a Buddhichal skill model"));
    CHECK_THAT(refusal(decode_model(bytes.substr(0, 500))), has_text("cut short"));

    std::string changed = bytes;
    ++changed[500];
    CHECK_THAT(refusal(decode_model(changed)), has_text("checksum"));
    changed[model_signature.size()] = 9;
    CHECK_THAT(refusal(decode_model(changed)), has_text("version 9"));
}

TEST_CASE("Version 1 of the model's format keeps its layout", "[skill]") {
    std::string bytes = "BUDDHSKL";
    append_bytes(bytes, std::uint32_t{1});
    append_bytes(bytes, std::array{0.5F, 0.25F, 1.0F, 2.0F});
    for (int weight = 0; weight < 6770 * 96 + 96 * 32 + 32 + 32 + 96; ++weight) append_bytes(bytes, std::int16_t{512});
    append_bytes(bytes, checksum(bytes));
    const auto model = decode_model(bytes);
    REQUIRE(refusal(model) == "accepted");
    CHECK(model->temperatures[1] == 0.25F);
    CHECK(model->network.weights.back() == 0.5F);
}

}  // namespace
}  // namespace buddhichal::skill
