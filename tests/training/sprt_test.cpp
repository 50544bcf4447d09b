#include "training/match/sprt.h"

#include "base/random.h"
#include "support/catch.h"

namespace buddhichal::training {
namespace {

/// How many of 200 simulated tests a candidate passes that wins so many games in a thousand, and loses so many.
int passes_of(int wins, int losses) {
    const Sprt sprt{0, 20};
    Random random(1);
    const auto play = [&] {
        const int roll = random.below(1000);
        return 1 + (roll < wins) - (roll >= 1000 - losses);
    };
    int passes = 0;
    for (int test = 0; test < 200; ++test) {
        Pentanomial tally;
        while (sprt.decide(tally) == Sprt::Decision::Undecided) tally.add(play(), play());
        passes += sprt.decide(tally) == Sprt::Decision::Better;
    }
    return passes;
}

TEST_CASE("The sequential test seldom passes an equal candidate, and seldom fails a better one", "[training]") {
    CHECK(passes_of(300, 300) <= 6);
    CHECK(passes_of(329, 271) >= 170);
}

TEST_CASE("A candidate that only mirrors the best one fails, and a few wins decide nothing", "[training]") {
    Pentanomial mirrored;
    for (int pair = 0; pair < 300; ++pair) mirrored.add(2, 0);
    CHECK(Sprt().decide(mirrored) == Sprt::Decision::NotBetter);
    CHECK(to_text(estimate_elo(mirrored)) == "unknown");

    Pentanomial lucky;
    CHECK(Sprt{0, 400}.decide(lucky) == Sprt::Decision::Undecided);
    for (int pair = 0; pair < 5; ++pair) lucky.add(2, 2);
    CHECK(Sprt().decide(lucky) == Sprt::Decision::Undecided);
}

TEST_CASE("Elo and its error come from the pairs", "[training]") {
    // The pairs score 0.75 or 0.5, so the mean is 0.625 and its standard error 0.0125.
    Pentanomial tally;
    for (int round = 0; round < 50; ++round) {
        tally.add(2, 1);
        tally.add(0, 2);
    }
    CHECK(to_text(tally) == "+100 =50 -50");
    CHECK(to_text(estimate_elo(tally)) == "+89 +/- 18");
}

}  // namespace
}  // namespace buddhichal::training
