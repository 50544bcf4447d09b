#!/usr/bin/env bash
# Every stage leaves a file when it is done, and is skipped if that file is there. That is all that
# resuming takes.
set -euo pipefail
# shellcheck source=scripts/common.sh
source "$(dirname "$(readlink -f "$0")")/common.sh"

usage() {
    cat <<'END'
Usage: scripts/train.sh [--generations N] [--from NET] [--status] [FOLDER]

Improves the network without supervision. Each generation plays games with the best network, trains
a candidate, matches the two, and keeps the winner as FOLDER/best.net. Kill it at any time, and run
it again to go on. FOLDER/settings is read before each stage, and may be edited meanwhile.

  FOLDER           where the data goes (~/.local/share/buddhichal/training)
  --generations N  stop after generation N (never)
  --from NET       what a new folder starts with (the engine's network)
  --status         show where the folder stands, and do nothing
END
}

default_settings() {
    cat <<'END'
positions=8000000   # Trainable positions that a generation plays.
nodes=1200          # Nodes for each of their moves.
window=4            # How many of the latest generations' games a candidate learns from.
# These suit a grown network. For a young one, add --width and --buckets, and raise the learning rate:
# see buddhichal-train fit --help.
fit_options=(--from best.net --epochs 2 --learning-rate 0.0005 --smoothing 0.5 --foresight 0.7)
match_games=800
match_options=(--nodes 4000)   # Use (--tc 2+0.02) when the width changes, so that speed counts.
END
}

read_settings() {
    positions='' nodes='' window='' fit_options=() match_games='' match_options=()
    local line blank='^[[:space:]]*(#.*)?$'
    local count='^[[:space:]]*(positions|nodes|window|match_games)[[:space:]]*=[[:space:]]*([1-9][0-9]*)[[:space:]]*(#.*)?$'
    local list='^[[:space:]]*(fit_options|match_options)[[:space:]]*=[[:space:]]*\(([^)]*)\)[[:space:]]*(#.*)?$'
    while IFS= read -r line || [[ $line ]]; do
        line=${line#$'\xEF\xBB\xBF'}
        if [[ $line =~ $count ]]; then
            printf -v "${BASH_REMATCH[1]}" %s "${BASH_REMATCH[2]}"
        elif [[ $line =~ $list ]]; then
            read -ra "${BASH_REMATCH[1]}" <<<"${BASH_REMATCH[2]}"
        elif [[ ! $line =~ $blank ]]; then
            die "$folder/settings: cannot read '${line%$'\r'}'. The settings look like this:"$'\n'"$(default_settings)"
        fi
    done < <(default_settings && cat settings)
}

check_network() { bin/buddhichal-train openings 1 --net "$1" >/dev/null; }

copy_atomically() { cp "$1" "$2.part" && sync "$2.part" && mv "$2.part" "$2"; }

folder_of() { printf 'generation-%03d' "$1"; }

first_unfinished() {
    local number=1
    while [[ -e $(folder_of $number)/verdict ]]; do ((number++)); done
    echo $number
}

announce() { echo "$(date '+%F %T')  $current: $*" | tee -a "$current/log" >&2; }

# Progress shows on the terminal only; results go to the generation's log too.
logged() { run_child "$@" > >(tee -a "$current/log"); }

play() {
    [[ -e $current/played ]] && return
    announce "playing $positions positions at $nodes nodes a move"
    logged bin/buddhichal-train play "$current/self-play.games" --net best.net --positions "$positions" --nodes "$nodes" \
        --seed "$generation" # Or a network that stays the best would play the same games again.
    bin/buddhichal-train count "$current/self-play.games" | awk -v nodes="$nodes" '{ print $1 "\t" $3 "\t" nodes }' \
        >"$current/played.part"
    mv "$current/played.part" "$current/played"
}

fit() {
    [[ -e $current/candidate.net ]] && return
    local number files=()
    for ((number = generation > window ? generation - window + 1 : 1; number <= generation; number++)); do
        [[ -e $(folder_of $number)/self-play.games ]] && files+=("$(folder_of $number)/self-play.games")
    done
    announce "training on the games of ${#files[@]} generations, with ${fit_options[*]}"
    logged bin/buddhichal-train fit "${files[@]}" -o "$current/candidate.net" --loss-log "$current/loss.tsv" "${fit_options[@]}"
}

# A match counts an opening once it has been played with both colours. With "tally" this prints the
# candidate's wins, draws and losses, and with "pending" the openings that do not count yet.
read_match() {
    awk -v wanted="$1" '
        FILENAME ~ /epd$/ { if (!($1 in line)) { line[$1] = $0; openings[++count] = $1 }; next }
        /^\[Event / { start = result = "" }
        /^\[White / { is_white = /"candidate"/ }
        /^\[Result / { result = $2 }
        /^\[FEN / { start = substr($2, 2) }
        start != "" && result ~ /1/ && !((start, is_white) in points) {
            points[start, is_white] = result ~ /1\/2/ ? 1 : (is_white == (result ~ /1-0/)) * 2
        }
        END {
            for (n = 1; n <= count; n++) {
                start = openings[n]
                if ((start, 0) in points && (start, 1) in points) { games[points[start, 0]]++; games[points[start, 1]]++ }
                else if (wanted == "pending") print line[start]
            }
            if (wanted == "tally") print games[2] + 0, games[1] + 0, games[0] + 0
        }' "$current/openings.epd" "$current/match.pgn"
}

match() {
    # The engine would refuse a damaged network, and play with its built-in one instead.
    check_network "$current/candidate.net" || die "remove $folder/$current/candidate.net to train it again"
    if [[ ! -e $current/openings.epd ]]; then
        : >"$current/match.pgn"
        bin/buddhichal-train openings $(((match_games + 1) / 2)) --net best.net --seed "$generation" >"$current/openings.part"
        mv "$current/openings.part" "$current/openings.epd"
    fi
    read_match pending >"$current/pending.epd"
    [[ -s $current/pending.epd ]] || return 0

    local games=$((2 * $(wc -l <"$current/pending.epd")))
    announce "matching the candidate against the best network, with $games games to play"
    run_child bin/match.sh "${match_options[@]}" --adjudicate --games $games \
        --openings "$current/pending.epd" --pgn "$current/match.pgn" \
        "bin/buddhichal,name=candidate,option.EvalFile=$current/candidate.net" \
        "bin/buddhichal,name=best,option.EvalFile=best.net" -- -ratinginterval 50 \
        > >(tee -a "$current/match.log" | grep --line-buffered -e '^Games:' -e '^Score of.* [0-9]*[05]0$' >&2)
    [[ -z $(read_match pending) ]] || die "the match ended early: see $folder/$current/match.log"
}

judge() {
    local wins draws losses outcome=discarded
    read -r wins draws losses < <(read_match tally)
    if ((wins > losses)); then
        outcome=kept
        copy_atomically "$current/candidate.net" best.net
    fi
    local elo
    elo=$(awk -v w="$wins" -v d="$draws" -v l="$losses" '
        function elo(s) { s = s < 0.001 ? 0.001 : s > 0.999 ? 0.999 : s; return 400 * log(s / (1 - s)) / log(10) }
        BEGIN { n = w + d + l; s = (w + d / 2) / n; e = 1.96 * sqrt(((w + d / 4) / n - s * s) / n)
                if (e > 0) printf "%+.0f +/- %.0f", elo(s), (elo(s + e) - elo(s - e)) / 2; else print "unknown" }')
    announce "+$wins =$draws -$losses, Elo $elo: $outcome"
    printf '%s\t%s\t%s\t%s\t%s\t%s\t%s\n' "$generation" "$(<"$current/played")" "${fit_options[*]}" "${match_options[*]}" \
        "+$wins =$draws -$losses" "$elo" $outcome >"$current/verdict.part"
    mv "$current/verdict.part" "$current/verdict"
}

summary() {
    printf 'generation\tgames\tpositions\tnodes\ttraining\tmatch\tresult\tElo\toutcome\n'
    cat generation-*/verdict 2>/dev/null || true
}

plot_losses() {
    has gnuplot || return 0
    gnuplot 2>plot.log <<END || say "The losses could not be plotted: see $folder/plot.log"
set terminal svg size 900,540 background 'white'
set output 'loss.svg'
set title 'Loss of the latest generations: training dashed, validation solid'
set xlabel 'epoch'; set key outside; set grid
file(n) = sprintf('generation-%03d/loss.tsv', n)
first = $generation > 8 ? $generation - 7 : 1
plot for [n=first:$generation] file(n) skip 1 using 1:3 with linespoints linecolor n title 'generation '.n, \
     for [n=first:$generation] file(n) skip 1 using 1:2 with lines linecolor n dashtype 2 notitle
END
}

folder=${XDG_DATA_HOME:-$HOME/.local/share}/buddhichal/training last_generation='' only_status=''
first_network=''
while (($#)); do
    case $1 in
    --help | -h) usage && exit ;;
    --status) only_status=yes ;;
    --generations)
        [[ ${2-} =~ ^[1-9][0-9]*$ ]] || die "--generations needs a positive whole number"
        last_generation=$2 && shift
        ;;
    --from)
        [[ -f ${2-} ]] || die "--from needs a network file"
        first_network=$(readlink -f "$2") && shift
        ;;
    -*) die "unknown option $1: see --help" ;;
    *) folder=$1 ;;
    esac
    shift
done

if [[ $only_status ]]; then
    [[ -e $folder/settings ]] || die "no training has begun in $folder"
    cd "$folder"
    summary
    current=$(folder_of "$(first_unfinished)")
    tail -n 1 "$current/log" 2>/dev/null || true
    if [[ -e $current/openings.epd ]]; then
        read_match tally | awk '{ print "The candidate stands at +" $1 " =" $2 " -" $3 }'
    elif [[ ! -e $current/played && -e $current/self-play.games ]]; then
        bin/buddhichal-train count "$current/self-play.games"
    fi
    exit
fi

has fastchess || has cutechess-cli || die "the matches need fastchess or cutechess-cli on PATH"
has gnuplot || install_packages gnuplot-nox || say "Without gnuplot, the losses are logged but not plotted."
programs=${BUDDHICHAL_PROGRAMS:-$root/build}
[[ ${BUDDHICHAL_PROGRAMS-} ]] || build buddhichal buddhichal-train
programs=$(readlink -f "$programs")

mkdir -p "$folder/bin"
cd "$folder"
folder=$PWD
exec 8>lock
! has flock || flock --wait 5 8 || die "another run is using $folder"

# The run keeps its own programs, so that work on the source does not disturb it.
for program in buddhichal buddhichal-train; do copy_atomically "$programs/$program" "bin/$program"; done
for script in match.sh common.sh; do copy_atomically "$root/scripts/$script" "bin/$script"; done
[[ -e settings ]] || default_settings >settings
if [[ ! -e best.net ]]; then
    first_network=${first_network:-$root/engine/eval/default.net}
    check_network "$first_network"
    copy_atomically "$first_network" best.net
elif [[ $first_network ]]; then
    say "$folder already has a best network, so --from is not used."
fi

summary >log.tsv
for ((generation = $(first_unfinished); generation <= ${last_generation:-generation}; generation++)); do
    current=$(folder_of "$generation")
    mkdir -p "$current"
    for stage in play fit plot_losses match judge; do
        read_settings
        $stage
    done
    summary >log.tsv
done
