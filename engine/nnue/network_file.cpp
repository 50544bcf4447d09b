#include "nnue/network_file.h"

#include <algorithm>
#include <array>
#include <span>

#include "base/file_format.h"

namespace buddhichal::nnue {

namespace {

constexpr std::uint32_t format_version = 4;
constexpr std::uint32_t first_version_with_second_layer = 4;
constexpr std::size_t largest_file = 16 * megabyte;

std::size_t motif_weights_in(std::uint32_t version) {
    constexpr std::array<std::size_t, format_version> motifs{0, motif::count_in_version_2, motif::count_in_version_3,
                                                             motif_count};
    return motifs[version - 1] * motif_row_size;
}

/// A network that was read from an older file is written as before. So its fingerprint stays, and with it the games of
/// a match that is resumed.
std::uint32_t version_for(const Network& network) {
    if (network.has_second_layer()) return first_version_with_second_layer;
    const auto is_whole_in = [&](std::uint32_t version) {
        const auto newer = std::span(network.motif_weights).subspan(motif_weights_in(version));
        return std::ranges::all_of(newer, [](std::int16_t weight) { return weight == 0; });
    };
    std::uint32_t version = 2;
    while (!is_whole_in(version)) ++version;
    return version;
}

/// Visits the arrays in the order in which a file holds them. The weights that a version lacks stay zero.
template <typename AnyNetwork, typename Visit>
void for_each_array(AnyNetwork& network, std::uint32_t version, Visit visit) {
    visit(std::span(network.feature_weights));
    visit(std::span(network.feature_biases));
    visit(std::span(network.output_weights));
    visit(std::span(network.output_biases));
    visit(std::span(network.motif_weights).first(motif_weights_in(version)));
    if (version < first_version_with_second_layer) return;
    visit(std::span(network.second_weights));
    visit(std::span(network.second_heads));
}

}  // namespace

std::string encode_network(const Network& network) {
    std::string bytes(network_signature);
    const std::uint32_t version = version_for(network);
    append_bytes(bytes, version);
    append_bytes(bytes, network.shape);
    append_bytes(bytes, network.wdl);
    for_each_array(network, version, [&](auto values) { bytes += bytes_of(values); });
    append_bytes(bytes, checksum(bytes));
    return bytes;
}

Result<Network> decode_network(std::string_view bytes) {
    ByteReader reader(bytes);
    if (reader.take(network_signature.size()) != network_signature) return fail("it is not a Buddhichal network");

    const auto version = reader.read<std::uint32_t>();
    const auto shape = reader.read<Shape>();
    if (reader.overran()) return fail("it is cut short");
    if (const Status known = check_format_version(version, format_version); !known) return known.error();
    if (const Status valid = shape.check(); !valid) return valid.error();

    Network network(shape);
    network.wdl = reader.read<WdlModel>();
    for_each_array(network, version, [&](auto values) { reader.read_into(values); });
    if (const Status whole = check_closing_checksum(bytes, reader); !whole) return whole.error();
    if (!network.wdl.is_valid()) return fail("its win, draw and loss model is out of range");
    return network;
}

std::uint64_t fingerprint(const Network& network) {
    return checksum(encode_network(network));
}

Result<Network> load_network(const Path& path) {
    const auto bytes = read_file(path, largest_file);
    if (!bytes) return bytes.error();
    auto network = decode_network(*bytes);
    if (!network) return fail("cannot use {}: {}", quote_path(path), network.error().message);
    return network;
}

}  // namespace buddhichal::nnue
