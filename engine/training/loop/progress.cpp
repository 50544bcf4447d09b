#include "training/loop/progress.h"

#include <nlohmann/json.hpp>

#include "base/file_format.h"
#include "base/system/memory.h"

namespace buddhichal::training {

NLOHMANN_JSON_SERIALIZE_ENUM(
    Stage, {{Stage::Play, "play"}, {Stage::Reference, "reference"}, {Stage::Fit, "fit"}, {Stage::Match, "match"}})
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Progress, seconds, self_play_positions, match_positions, stage, done, total, pace)

namespace {

/// That of the whole folder. Version 1 has no such file.
constexpr std::uint32_t folder_version = 2;

}  // namespace

Result<Progress> Progress::load(const Path& path) {
    if (!exists(path)) return Progress();
    const auto text = read_file(path, megabyte);
    if (!text) return text.error();
    try {
        const auto json = nlohmann::json::parse(*text);
        if (const Status known = check_format_version(json.at("version"), folder_version); !known) {
            return fail("cannot use {}: {}", quote_path(path), known.error().message);
        }
        auto progress = json.get<Progress>();
        if (json.contains("reference_loss")) progress.reference_loss = json["reference_loss"].get<double>();
        return progress;
    } catch (const nlohmann::json::exception&) {
        return fail("{} is damaged: remove it, which loses only that generation's statistics", path.string());
    }
}

Status Progress::save(const Path& path) const {
    nlohmann::json json = *this;
    json["version"] = folder_version;
    if (reference_loss) json["reference_loss"] = *reference_loss;
    return write_file_atomically(path, json.dump(2) + '\n');
}

}  // namespace buddhichal::training
