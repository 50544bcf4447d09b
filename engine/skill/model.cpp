#include "skill/model.h"

#include <algorithm>
#include <cmath>

#include "base/file_format.h"
#include "base/system/memory.h"

namespace buddhichal::skill {

/// Defined in a source file that the build generates from the model's file.
std::string_view built_in_model_bytes();

namespace {

constexpr std::uint32_t format_version = 1;
constexpr float steps_per_unit = 1024;

}  // namespace

std::string encode_model(const Model& model) {
    std::string bytes(model_signature);
    append_bytes(bytes, format_version);
    append_bytes(bytes, model.temperatures);
    for (const float weight : model.network.weights) {
        append_bytes(
            bytes, static_cast<std::int16_t>(std::lround(std::clamp(weight * steps_per_unit, -32'767.0F, 32'767.0F))));
    }
    append_bytes(bytes, checksum(bytes));
    return bytes;
}

Result<Model> decode_model(std::string_view bytes) {
    ByteReader reader(bytes);
    if (reader.take(model_signature.size()) != model_signature) return fail("it is not a Buddhichal skill model");
    const auto version = reader.read<std::uint32_t>();
    if (reader.overran()) return fail("it is cut short");
    if (const Status known = check_format_version(version, format_version); !known) return known.error();

    Model model;
    model.temperatures = reader.read<Temperatures>();
    std::vector<std::int16_t> steps(PolicyNetwork::weight_count);
    reader.read_into(std::span(steps));
    if (const Status whole = check_closing_checksum(bytes, reader); !whole) return whole.error();

    const auto is_in_range = [](float value) { return value >= lowest_temperature && value <= highest_temperature; };
    if (!std::ranges::all_of(model.temperatures, is_in_range)) return fail("a temperature in it is out of range");
    std::ranges::transform(steps, model.network.weights.begin(), [](float step) { return step / steps_per_unit; });
    return model;
}

Result<Model> load_model(const Path& path) {
    const auto bytes = read_file(path, 16 * megabyte);
    if (!bytes) return bytes.error();
    auto model = decode_model(*bytes);
    if (!model) return fail("cannot use {}: {}", quote_path(path), model.error().message);
    return model;
}

Result<Model> built_in_model() {
    auto model = decode_model(built_in_model_bytes());
    if (!model) return fail("cannot use the built-in skill model: {}", model.error().message);
    return model;
}

}  // namespace buddhichal::skill
