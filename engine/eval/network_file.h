#pragma once

#include <string>
#include <string_view>

#include "base/files.h"
#include "base/result.h"
#include "eval/network.h"

namespace buddhichal::eval {

inline constexpr std::string_view network_signature = "BUDDHNET";

/// The layout is described in docs/formats.md.
std::string encode_network(const Network& network);
Result<Network> decode_network(std::string_view bytes);

/// Tells networks apart.
std::uint64_t fingerprint(const Network& network);

Result<Network> load_network(const Path& path);

/// The network that was compiled into the program.
Result<Network> built_in_network();

}  // namespace buddhichal::eval
