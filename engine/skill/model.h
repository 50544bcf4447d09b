#pragma once

#include <string>
#include <string_view>

#include "base/system/files.h"
#include "skill/anchors.h"
#include "skill/policy_network.h"

namespace buddhichal::skill {

/// All that is fitted to people's games.
struct Model {
    PolicyNetwork network;
    Temperatures temperatures{};
};

inline constexpr std::string_view model_signature = "BUDDHSKL";

/// Weights are rounded on the way.
std::string encode_model(const Model& model);
Result<Model> decode_model(std::string_view bytes);

Result<Model> load_model(const Path& path);
Result<Model> built_in_model();

}  // namespace buddhichal::skill
