#include "training/game_file.h"

#include "base/file_format.h"
#include "chess/fen.h"
#include "chess/legal_moves.h"

namespace buddhichal::training {
namespace {

constexpr std::string_view signature = "BUDDHGAM";
constexpr std::uint32_t format_version = 1;

struct RecordHeader {
    std::uint16_t move_count = 0;
    std::uint8_t fen_length = 0;
    GameResult result = GameResult::Draw;
    /// Tells a damaged length from a file that was cut short, which alone may be trimmed.
    std::uint32_t header_check = 0;
    std::uint32_t body_check = 0;

    std::size_t body_size() const { return fen_length + move_count * sizeof(ScoredMove); }

    std::uint32_t expected_header_check() const {
        return static_cast<std::uint32_t>(
            checksum(bytes_of(std::span(this, 1)).substr(0, offsetof(RecordHeader, header_check))));
    }
};

std::string file_header() {
    std::string bytes(signature);
    append_bytes(bytes, format_version);
    return bytes;
}

std::string encode_game(const GameRecord& game) {
    const std::string fen = to_fen(game.start);
    const std::string body = fen + std::string(bytes_of(std::span(game.moves)));
    RecordHeader header{static_cast<std::uint16_t>(game.moves.size()), static_cast<std::uint8_t>(fen.size()),
                        game.result};
    header.header_check = header.expected_header_check();
    header.body_check = static_cast<std::uint32_t>(checksum(body));

    std::string bytes;
    append_bytes(bytes, header);
    return bytes + body;
}

Result<GameRecord> decode_game(const RecordHeader& header, std::string_view body) {
    if (header.body_check != static_cast<std::uint32_t>(checksum(body))) return fail("its checksum does not match");
    if (header.result > GameResult::WhiteWins) return fail("its result is unknown");

    ByteReader reader(body);
    const auto start = parse_fen(reader.take(header.fen_length));
    if (!start) return start.error();
    GameRecord game{start->position, std::vector<ScoredMove>(header.move_count), header.result};
    reader.read_into(std::span(game.moves));

    Position position = game.start;
    for (const ScoredMove& played : game.moves) {
        if (!is_legal(position, played.move)) return fail("it holds an illegal move in {}", to_fen(position));
        position.play(played.move);
    }
    return game;
}

/// Fewer bytes than asked for at the end of the file.
Status check_file_header(std::string_view bytes) {
    ByteReader reader(bytes);
    const bool is_ours = reader.take(signature.size()) == signature;
    const auto version = reader.read<std::uint32_t>();
    if (!is_ours || reader.overran()) return fail("it is not a Buddhichal games file");
    return check_format_version(version, format_version);
}

Result<GameFileSummary> read_stream(std::istream& file, const std::function<void(const GameRecord&)>& visit) {
    const std::string expected_start = file_header();
    const std::string start = read_bytes(file, expected_start.size());
    if (start != expected_start && expected_start.starts_with(start)) return GameFileSummary{};
    if (const Status known = check_file_header(start); !known) return known.error();

    GameFileSummary summary{.whole_bytes = start.size()};
    const auto damaged = [&](std::string_view cause) {
        return fail("game {} at byte {} is damaged: {}", summary.games + 1, summary.whole_bytes, cause);
    };
    while (true) {
        const std::string header_bytes = read_bytes(file, sizeof(RecordHeader));
        if (header_bytes.size() < sizeof(RecordHeader)) break;
        const auto header = ByteReader(header_bytes).read<RecordHeader>();
        if (header.header_check != header.expected_header_check()) {
            return damaged("its header's checksum does not match");
        }

        const std::string body = read_bytes(file, header.body_size());
        if (body.size() < header.body_size()) break;
        const auto game = decode_game(header, body);
        if (!game) return damaged(game.error().message);

        visit(*game);
        ++summary.games;
        summary.whole_bytes += header_bytes.size() + body.size();
    }
    if (file.bad()) return fail("reading failed after byte {}", summary.whole_bytes);
    return summary;
}

}  // namespace

Result<GameFileSummary> read_games(const Path& path, const std::function<void(const GameRecord&)>& visit) {
    auto file = open_for_reading(path);
    if (!file) return file.error();
    auto summary = read_stream(*file, visit);
    if (!summary) return fail("cannot use {}: {}", quote_path(path), summary.error().message);
    return summary;
}

Result<GameWriter> GameWriter::open(const Path& path, const std::function<void(const GameRecord&)>& visit) {
    auto file = AppendFile::open(path);
    if (!file) return file.error();
    const auto summary = read_games(path, visit);
    if (!summary) return summary.error();

    std::error_code cause;
    std::filesystem::resize_file(path, summary->whole_bytes, cause);
    if (cause) return fail("cannot trim the unfinished game from {}: {}", quote_path(path), cause.message());
    if (summary->whole_bytes == 0) {
        if (const Status written = file->append(file_header()); !written) return written.error();
    }
    return GameWriter(std::move(*file));
}

Status GameWriter::append(const GameRecord& game) {
    return file_.append(encode_game(game));
}

}  // namespace buddhichal::training
