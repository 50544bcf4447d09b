#include "frontends/cli/analyse_input.h"

#include <algorithm>
#include <utility>

#include "base/system/files.h"
#include "base/text/line_reader.h"
#include "base/text/text.h"
#include "chess/notation/epd.h"
#include "chess/notation/san.h"
#include "frontends/cli/position_arguments.h"

namespace buddhichal::cli {
namespace {

/// Lets the start of a stream be read twice, even from a pipe.
class RewindableBuffer : public std::streambuf {
public:
    explicit RewindableBuffer(std::streambuf& source) : source_(source) {}

    void rewind() {
        is_recording_ = false;
        setg(bytes_.data(), bytes_.data(), bytes_.data() + bytes_.size());
    }

private:
    int_type underflow() override {
        const int_type byte = source_.sbumpc();
        if (byte == traits_type::eof()) return byte;
        constexpr std::size_t max_recorded_bytes = 1 << 20;
        if (is_recording_ && bytes_.size() >= max_recorded_bytes) {
            source_.sungetc();
            return traits_type::eof();
        }
        if (!is_recording_) bytes_.clear();
        bytes_ += traits_type::to_char_type(byte);
        setg(&bytes_.back(), &bytes_.back(), &bytes_.back() + 1);
        return byte;
    }

    std::streambuf& source_;
    std::string bytes_;
    bool is_recording_ = true;
};

/// Whether the input is PGN rather than lines of FEN or EPD. This is decided by the first line that starts like a
/// position or like a game.
bool looks_like_pgn(std::istream& input) {
    for (LineReader lines(input, 4096); const auto line = lines.next();) {
        if (is_blank_or_comment(line->text)) continue;
        if (starts_with_board(line->text)) return false;
        const std::string_view text = trim(line->text);
        if (text.starts_with('[') || text.starts_with("1.") ||
            !notation::parse_move_patterns(split_words(text)[0]).empty())
            return true;
    }
    return false;
}

/// Whether an argument is meant as a file name. The file need not exist, so that a mistyped name is reported as a
/// missing file and not as a bad move.
bool looks_like_path(const std::string& word) {
    if (!notation::parse_move_patterns(word).empty()) return false;
    const std::string extension = Path(word).extension().string();
    const bool has_extension =
        (extension.size() >= 4 && std::all_of(extension.begin() + 1, extension.end(), is_letter)) ||
        extension == ".gz" || extension == ".bz2" || extension == ".xz";
    const bool has_folder = word.find('/') != std::string::npos && split_words(word).size() == 1;
    std::error_code ignored;
    return word == "-" || has_extension || has_folder || exists(Path(word), ignored);
}

Variant variant_of(const AnalyseCommand& command) {
    return command.chess960 ? Variant::Chess960 : Variant::Standard;
}

}  // namespace

Status AnalyseInput::open(const AnalyseCommand& command) {
    if (command.epd_file) return open_file(*command.epd_file, Kind::Positions, command);
    if (command.pgn_file) return open_file(*command.pgn_file, Kind::Games, command);
    if (!command.words.empty() && !starts_with_board(command.words[0]) && looks_like_path(command.words[0])) {
        if (command.words.size() > 1 || command.fen) return fail("a file cannot be combined with other input");
        const bool is_pgn = to_lower(command.words[0]).ends_with(".pgn");
        return open_file(command.words[0], is_pgn ? Kind::Games : Kind::Unknown, command);
    }

    const auto text = split_position_arguments(command.words, command.fen, variant_of(command));
    if (!text) return text.error();
    std::optional item = analysis::after_moves(analysis::read_position(text->fen, variant_of(command)), text->moves);
    if (!item->task) return item->task.error();
    source_ = [item]() mutable { return std::exchange(item, std::nullopt); };
    return success;
}

Status AnalyseInput::open_file(const std::string& path, Kind kind, const AnalyseCommand& command) {
    auto file = NamedInput::open(path);
    if (!file) return file.error();
    file_ = std::move(*file);
    stream_.rdbuf(file_->stream().rdbuf());
    if (kind == Kind::Unknown) {
        auto rewindable = std::make_unique<RewindableBuffer>(*stream_.rdbuf());
        stream_.rdbuf(rewindable.get());
        kind = looks_like_pgn(stream_) ? Kind::Games : Kind::Positions;
        rewindable->rewind();
        rewindable_buffer_ = std::move(rewindable);
    }
    source_ = kind == Kind::Games ? analysis::pgn_source(stream_, command.last_position_only)
                                  : analysis::epd_source(stream_, variant_of(command));
    return success;
}

}  // namespace buddhichal::cli
