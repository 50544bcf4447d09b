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
positions=4000000   # Trainable positions that a generation plays.
nodes=1000          # Nodes for each of their moves.
window=12           # How many of the latest generations' games a candidate learns from.
fit_options=(--width 256 --buckets 4 --epochs 12)   # See: buddhichal-train fit --help
match_games=800
match_options=(--nodes 4000)   # Use (--tc 2+0.02) when the width changes, so that speed counts.
END
}

read_settings() {
    # shellcheck disable=SC2034 # Declares what the two sources below set.
    positions='' nodes='' window='' fit_options=() match_games='' match_options=()
    eval "$(default_settings)"
    eval "$(sed $'1s/^\xEF\xBB\xBF//; s/\r$//' settings)"
    local name
    for name in positions nodes window match_games; do
        [[ ${!name} =~ ^[1-9][0-9]*$ ]] || die "$folder/settings: $name must be a positive whole number, not '${!name}'"
    done
}

copy_atomically() { cp "$1" "$2.part" && mv "$2.part" "$2"; }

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
    logged bin/buddhichal-train play "$current/self-play.games" --net best.net --positions "$positions" --nodes "$nodes"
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

# Prints the candidate's wins, draws and losses so far.
match_tally() {
    touch "$current/match.pgn"
    awk '/^\[White / { is_white = /"candidate"/ }
         /^\[Result "1\/2-1\/2"/ { draws++ }
         /^\[Result "(1-0|0-1)"/ { if (is_white == /"1-0"/) wins++; else losses++ }
         END { print wins + 0, draws + 0, losses + 0 }' "$current/match.pgn"
}

match() {
    local wins draws losses
    read -r wins draws losses < <(match_tally)
    local finished=$((wins + draws + losses))
    ((finished < match_games)) || return 0

    # Once a game is played, best.net may become the candidate, so the match keeps its own copy.
    [[ -e $current/opponent.net ]] || copy_atomically best.net "$current/opponent.net"
    bin/buddhichal-train openings "$match_games" --net "$current/opponent.net" --seed "$generation" >"$current/openings.epd"
    announce "matching the candidate against the best network: $finished of $match_games games are played"
    run_child "$root/scripts/match.sh" "${match_options[@]}" --adjudicate --games $((match_games - finished)) \
        --openings "$current/openings.epd" --first-opening $(((finished + 1) / 2 + 1)) --pgn "$current/match.pgn" \
        "bin/buddhichal,name=candidate,option.EvalFile=$current/candidate.net" \
        "bin/buddhichal,name=best,option.EvalFile=$current/opponent.net" >>"$current/match.log"

    read -r wins draws losses < <(match_tally)
    ((wins + draws + losses >= match_games)) || die "the match ended early: see $folder/$current/match.log"
}

judge() {
    local wins draws losses outcome=discarded
    read -r wins draws losses < <(match_tally)
    if ((wins > losses)); then
        outcome=kept
        copy_atomically "$current/candidate.net" best.net
    fi
    local elo
    elo=$(awk -v w="$wins" -v d="$draws" -v l="$losses" '
        function elo(s) { s = s < 0.001 ? 0.001 : s > 0.999 ? 0.999 : s; return 400 * log(s / (1 - s)) / log(10) }
        BEGIN { n = w + d + l; s = (w + d / 2) / n; e = 1.96 * sqrt(((w + d / 4) / n - s * s) / n)
                printf "%+.0f +/- %.0f", elo(s), (elo(s + e) - elo(s - e)) / 2 }')
    announce "+$wins =$draws -$losses, $elo Elo: $outcome"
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
first_network=$root/engine/eval/default.net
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
    tail -n 1 "$(folder_of "$(first_unfinished)")/log" 2>/dev/null || true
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
[[ -e settings ]] || default_settings >settings
if [[ ! -e best.net ]]; then
    bin/buddhichal-train openings 1 --net "$first_network" >/dev/null # Refuses a damaged network.
    copy_atomically "$first_network" best.net
fi

for ((generation = $(first_unfinished); generation <= ${last_generation:-generation}; generation++)); do
    current=$(folder_of "$generation")
    mkdir -p "$current"
    for stage in play fit plot_losses match judge; do
        read_settings
        $stage
    done
    summary >log.tsv
done
