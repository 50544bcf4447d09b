#!/usr/bin/env bash
# Usage: bench/compare.sh [RUNS] [ENGINE] [GAMES]
# Times perft, the search and the referee beside the peers on PATH: mperft, stockfish and pgn-extract. Prints how many
# times as fast we are. The referee needs GAMES, a large PGN file. Run it on an idle machine.
set -euo pipefail
# shellcheck source=scripts/common.sh
source "$(dirname "$(readlink -f "$0")")/../scripts/common.sh"

runs=${1:-3}
[[ $runs =~ ^[1-9][0-9]*$ ]] || die "the runs must be a positive whole number, not '$runs'"
engine=${2:-$root/build/buddhichal}
games=${3:-}
[[ -z $games || -r $games ]] || die "cannot read the games in $games"
(($# >= 2)) || build buddhichal
PATH=$PATH:/usr/games
has mperft || has stockfish || has pgn-extract || die "none of mperft, stockfish and pgn-extract is on PATH"

start="rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"
kiwipete="r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1"
sicilian="r1b1k2r/2qnbppp/p2ppn2/1p4B1/3NPPP1/2N2Q2/PPP4P/2KR1B1R w kq - 0 11"
queens_gambit="r1bqrnk1/pp2bppp/2p2n2/3p2B1/3P4/2NBPN2/PPQ2PPP/R4RK1 w - - 8 11"

# speed_of TEXT COMMAND...: the inverse of the time that the command takes. Its output must contain the text.
speed_of() {
    local began=${EPOCHREALTIME//[.,]/} output
    output=$("${@:2}" 2>&1) || true # The referee fails if any game is illegal.
    [[ $output == *"$1"* ]] || die "$2 did not print $1"
    echo $((10 ** 12 / (${EPOCHREALTIME//[.,]/} - began)))
}

# The perft tasks take a depth, a FEN and the count that both programs must print.
ours_perft() { speed_of "$3" "$engine" perft "$1" --fen "$2"; }
mperft_perft() { speed_of "$3" mperft --depth "$1" --bulk --fen "$2"; }
stockfish_perft() { speed_of "$3" stockfish <<<"position fen $2"$'\n'"go perft $1"; }
ours_hashed() { speed_of 84998978956 "$engine" perft 8 --threads 2 --hash 256; }
mperft_hashed() { speed_of 84998978956 mperft --depth 8 --bulk --hash 256; }
ours_searching() { "$engine" bench | awk 'END { print $3 }'; }
stockfish_searching() { stockfish bench 16 1 12 2>&1 | awk '/^Nodes\/second/ { print $NF }'; }
ours_refereeing() { speed_of "Game 1:" "$engine" referee --pgn "$games"; }
pgn-extract_refereeing() { speed_of "" pgn-extract -r -s "$games"; }

# compare TITLE PEER TASK [ARGUMENT...]
compare() {
    local title=$1 peer=$2 task=$3 ours theirs
    has "$peer" || return 0
    for ((run = 0; run < runs; run++)); do
        ours=$("ours_$task" "${@:4}")
        theirs=$("${peer}_$task" "${@:4}")
        echo $((1000 * ours / theirs))
    done | sort -n | awk -v title="$title" -v peer="$peer" '{ ratio[NR] = $1 / 1000 } END {
        if (NR) printf "%-36s %-12s %6.2f  %.2f to %.2f\n", title, peer, ratio[int((NR + 1) / 2)], ratio[1], ratio[NR] }'
}

shopt -s inherit_errexit
printf '%-36s %-12s %6s  %s\n' what against median range
compare "perft 7 from the start" mperft perft 7 "$start" 3195901860
compare "perft 6 from Kiwipete" mperft perft 6 "$kiwipete" 8031647685
compare "perft 6 from a Sicilian" mperft perft 6 "$sicilian" 3596955048
compare "perft 6 from a Queen's Gambit" mperft perft 6 "$queens_gambit" 3683573477
compare "perft 8, 256 MB, ours on two threads" mperft hashed
compare "perft 7 from the start" stockfish perft 7 "$start" 3195901860
compare "search, in nodes a second" stockfish searching
[[ -z $games ]] || compare "referee, ours on up to four threads" pgn-extract refereeing
