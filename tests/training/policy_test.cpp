#include "support/catch.h"
#include "support/chess.h"
#include "support/pgn.h"
#include "training/policy/calibration.h"
#include "training/policy/policy_gradient.h"
#include "training/policy/policy_trainer.h"

namespace buddhichal::training {
namespace {

using namespace test;

std::optional<RatedGame> rated_game_of(std::string_view tags, std::string_view moves = "1. e4 *") {
    return to_rated_game(pgn_game_of(fmt::format(R"([WhiteElo "810"] [BlackElo "790"] {} {})", tags, moves)));
}

TEST_CASE("Only people's rated games of some length are learnt from", "[training]") {
    CHECK(rated_game_of("[TimeControl \"600+0\"]"));
    CHECK(rated_game_of("[TimeControl \"180+2\"]").value_or(RatedGame()).players[Color::White].is_hurried);
    CHECK(!rated_game_of("[TimeControl \"60+0\"]"));
    CHECK(!rated_game_of("[BlackTitle \"BOT\"]"));
    CHECK(!rated_game_of("[WhiteElo \"?\"]"));
}

TEST_CASE("The choice gradient is the slope of the loss", "[training]") {
    skill::PolicyNetwork network;
    Random random(1);
    for (float& weight : network.weights) weight = static_cast<float>(random.fraction() - 0.5) / 8;
    const Timeline timeline = timeline_of(kiwipete);
    const PolicySample sample(timeline, {.rating = 1200}, move_of(timeline.position(), "e2a6"));
    std::vector<float> gradient(network.weights.size());
    score_sample(network, sample, gradient);

    const auto loss_along_gradient = [&](float step) {
        skill::PolicyNetwork moved = network;
        for (std::size_t i = 0; i < gradient.size(); ++i) moved.weights[i] += step * gradient[i];
        return score_sample(moved, sample).loss;
    };
    double expected = 0;
    for (const float slope : gradient) expected += slope * slope;
    CHECK_THAT((loss_along_gradient(1e-3F) - loss_along_gradient(-1e-3F)) / 2e-3 / expected, WithinAbs(1, 0.03));
}

TEST_CASE("Skipping unlikely moves does not push all logits one way", "[training]") {
    // The first neuron then has the same value for every move, so it cannot matter to the choice.
    skill::PolicyNetwork network = skill::built_in_model()->network;
    for (std::size_t input = 0; input < skill::input_count; ++input)
        network.weights[skill::PolicyNetwork::input_row(input)] = 0;
    const Timeline timeline = timeline_of(kiwipete);
    const PolicySample sample(timeline, {.rating = 1200}, move_of(timeline.position(), "e2a6"));
    network.weights[skill::PolicyNetwork::input_row(sample.position()[0])] = 1;

    std::vector<float> gradient(network.weights.size());
    score_sample(network, sample, gradient);
    CHECK_THAT(gradient[skill::PolicyNetwork::wide_outputs], WithinAbs(0, 1e-5));
}

TEST_CASE("The network learns a habit", "[training]") {
    SplitGames games;
    for (int game = 0; game < 12; ++game) games.add(rated_game_of("", "1. a4 h5 2. Ra3 Rh6 *").value_or(RatedGame()));
    PolicyEpoch last;
    REQUIRE(train_policy(games, {.epochs = 20, .threads = 2},
                         {[](auto, auto) {}, [&](const PolicyEpoch& epoch) { last = epoch; }}));
    CHECK(last.validation_hits == 1);
    CHECK(last.validation_loss < 0.5);
}

TEST_CASE("People who play worse get a higher temperature", "[training]") {
    const skill::Model model = *skill::built_in_model();
    const auto temperature_for = [&](std::string_view moves) {
        const std::vector games{rated_game_of("", fmt::format("1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 4. c3 Nf6 {} *", moves))
                                    .value_or(RatedGame())};
        return calibrate(model.network, skill::anchors[0], games, shipped_network(), {}).temperature;
    };
    CHECK(temperature_for("5. Ng5 Nxe4 6. Qh5 Ke7") > temperature_for("5. d4 exd4 6. cxd4 Bb4+"));
}

}  // namespace
}  // namespace buddhichal::training
