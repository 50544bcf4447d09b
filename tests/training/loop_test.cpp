#include "apps/train/settings_file.h"
#include "nnue/network_file.h"
#include "support/catch.h"
#include "support/chess.h"
#include "support/process.h"
#include "support/scratch_folder.h"
#include "training/loop/disk_budget.h"
#include "training/nnue/seed_network.h"
#include "training/nnue/weights.h"

namespace buddhichal::training {
namespace {

using namespace test;

/// A loop's folder whose stages take an instant.
struct SmallFolder : ScratchFolder {
    LoopFolder place{path("")};

    void set(std::string_view more) const {
        write("settings", fmt::format("positions=300\nnodes=20\nreference_positions=20\nreference_nodes=50\n{}", more));
    }
    void copy_fixture(std::string_view fixture, std::string_view name) const {
        copy(Path(BUDDHICHAL_FIXTURES) / fixture, path(name), std::filesystem::copy_options::recursive);
    }
    /// Leaves only the first match to do.
    void stage_match(const nnue::Network& candidate, const nnue::Network& best) const {
        create_directory(place.generation(1).folder);
        write("generation-001/played", "1\t1\t1\n");
        write("generation-001/candidate.net", encode_network(candidate));
        write("best.net", encode_network(best));
    }
    std::string loop(std::vector<std::string> arguments) const {
        arguments.insert(arguments.begin(), {BUDDHICHAL_TRAINER, "loop", path("")});
        return Process(arguments).finish().output;
    }
};

TEST_CASE("A candidate becomes the best only by passing the test", "[training]") {
    const nnue::Network blind({.width = 32});
    const bool is_better = GENERATE(true, false);
    const SmallFolder folder;
    folder.set("match_games=60\nmatch_options=(--sprt 0 300)");
    folder.stage_match(seed_network(), is_better ? blind : seed_network());
    CHECK_THAT(folder.loop({"--generations", "1"}), EndsWith(is_better ? ": kept\n" : ": discarded\n"));
    CHECK(*nnue::load_network(folder.place.best()) == seed_network());
}

TEST_CASE("A loser and a damaged candidate leave the best network alone", "[training]") {
    const SmallFolder folder;
    folder.set("match_games=4\nmatch_options=(--tc 0.02+0.001 --hash 1)");
    folder.stage_match(nnue::Network({.width = 32}), seed_network());
    const std::string whole = folder.read("generation-001/candidate.net");
    folder.write("generation-001/candidate.net", whole.substr(0, 100));
    CHECK_THAT(folder.loop({"--generations", "1"}), has_text("candidate.net to train it again"));
    folder.write("generation-001/candidate.net", whole);
    CHECK_THAT(folder.loop({"--generations", "1"}), EndsWith(": discarded\n"));
    CHECK(*nnue::load_network(folder.place.best()) == seed_network());
}

TEST_CASE("A folder of version 1 resumes in the middle of its match", "[training]") {
    const SmallFolder folder;
    folder.copy_fixture("version-1-folder", "");
    for (const char* name : {"best.net", "generation-002/candidate.net"}) folder.copy_fixture("version-1.net", name);
    for (const char* name : {"generation-001/self-play.games", "generation-002/self-play.games"}) {
        folder.copy_fixture("version-1.games", name);
    }
    CHECK_THAT(folder.loop({"--status"}), StartsWith("generation\tgames\t") && has_text("1000 positions") &&
                                              has_text("gained +120 +/- 271") && EndsWith("stands at +1 =1 -0\n"));

    folder.write("settings", folder.read("settings") + "reference_positions=20\nreference_nodes=50\n");
    CHECK_THAT(folder.loop({"--generations", "3"}), has_text("generations 1 to 3, with --from best.net"));
    CHECK(split(folder.read("log.tsv"), '\n').size() == 5);
    const auto match = MatchRecord::read(folder.place.generation(2), *nnue::load_network(folder.path("start.net")));
    CHECK(match->games() == 6);
    CHECK(match->half_pairs().empty());
}

TEST_CASE("Old generations can be moved away, but the first network cannot", "[training]") {
    const SmallFolder folder;
    folder.set("positions=1\ngrowth_percent=0\nmatch_games=2");
    folder.write("best.net", encode_network(seed_network()));
    CHECK_THAT(folder.loop({"--generations", "2"}), has_text("undecided after match_games"));
    remove_all(folder.place.generation(1).folder);
    CHECK_THAT(folder.loop({"--generations", "3"}), has_text("generation-003: playing") && !has_text("generation-001"));
    remove(folder.place.start());
    CHECK_THAT(folder.loop({"--generations", "4"}), has_text("start.net is missing"));
}

TEST_CASE("The status of a folder of version 2 has its positions, hours and time left", "[training]") {
    const SmallFolder folder;
    CHECK_THAT(folder.loop({"--status"}), has_text("no training has begun"));
    folder.copy_fixture("version-2-folder", "");
    CHECK_THAT(folder.loop({"--status"}),
               has_text("4700000 positions in 1.5 hours") && has_text("+21 +/- 10") && has_text("---*---") &&
                   has_text("not running") &&
                   EndsWith("1200000 of 3000000 positions, 1000 a second, 30 min 00 s left.\n"));
    folder.write("generation-002/progress.json", "{\"version\": 3}");
    CHECK_THAT(folder.loop({"--status"}), has_text("version 3"));
}

TEST_CASE("A fit takes as many generations as the window and the disk budget allow", "[training]") {
    const SmallFolder folder;
    for (const int number : {1, 2, 3}) {
        create_directory(folder.place.generation(number).folder);
        folder.write(fmt::format("generation-00{}/a.games", number), std::string(megabyte, 'x'));
        if (number < 3) folder.write(fmt::format("generation-00{}/verdict", number), "");
    }
    const auto generations_with = [&](std::string_view setting) {
        folder.set(fmt::format("fit_options=()\n{}", setting));
        return generations_within_budget(folder.place, *apps::read_loop_settings(folder.place, 1));
    };
    // The games take 3 MB, and each generation's shuffled samples 6.4.
    CHECK(*generations_with("") == 3);
    CHECK(*generations_with("window = 1") == 1);
    CHECK(*generations_with("disk_megabytes=17") == 2);
    CHECK_THAT(refusal(generations_with("disk_megabytes=9")), has_text("takes 10 MB"));
}

TEST_CASE("On the reference set, knowing more beats the labeller, and noise does not", "[training][long]") {
    const ScratchFolder folder;
    const auto seed = std::make_shared<const nnue::Network>(seed_network());
    const auto made = make_reference_set(folder.path("a"), shipped_network(), {.positions = 300, .nodes = 100},
                                         [](std::uint64_t /*positions*/) { return true; });
    REQUIRE(*made >= 300);
    const auto set = ReferenceSet::read(folder.path("a"), *seed);
    const double untaught = set->loss_of(*seed);
    CHECK(set->loss_of(*shipped_network()) < untaught / 2);

    Weights noisy = weights_from(*seed, seed->shape, Random(1));
    Random random(1);
    for (float& weight : noisy.values) weight += static_cast<float>(random.fraction() - 0.5) / 100;
    CHECK(set->loss_of(quantise(noisy)) > untaught * 0.95);
}

}  // namespace
}  // namespace buddhichal::training
