#!/usr/bin/env bash
# Usage: bench/compare.sh [RUNS] [ENGINE]
# Times perft and the search beside the peers on PATH, mperft and stockfish, and prints how many times as
# fast we are. Run it on an idle machine.
set -euo pipefail
# shellcheck source=scripts/common.sh
source "$(dirname "$(readlink -f "$0")")/../scripts/common.sh"

runs=${1:-3}
[[ $runs =~ ^[1-9][0-9]*$ ]] || die "the runs must be a positive whole number, not '$runs'"
engine=${2:-$root/build/buddhichal}
(($# >= 2)) || build buddhichal
PATH=$PATH:/usr/games
has mperft || has stockfish || die "neither mperft nor stockfish is on PATH"
kiwipete="r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1"

# speed_of_count COUNT COMMAND...: nodes a second for the whole run, which must print that count.
speed_of_count() {
    local start=${EPOCHREALTIME//[.,]/} output
    output=$("${@:2}")
    [[ $output == *"$1"* ]] || die "$2 did not count $1"
    echo $(($1 * 1000000 / (${EPOCHREALTIME//[.,]/} - start)))
}

ours_from_start() { speed_of_count 3195901860 "$engine" perft 7; }
ours_from_kiwipete() { speed_of_count 8031647685 "$engine" perft 6 --fen "$kiwipete"; }
ours_hashed() { speed_of_count 84998978956 "$engine" perft 8 --threads 2 --hash 256; }
ours_searching() { "$engine" bench | awk 'END { print $3 }'; }
mperft_from_start() { speed_of_count 3195901860 mperft --depth 7 --bulk; }
mperft_from_kiwipete() { speed_of_count 8031647685 mperft --depth 6 --bulk --fen "$kiwipete"; }
mperft_hashed() { speed_of_count 84998978956 mperft --depth 8 --bulk --hash 256; }
stockfish_from_start() { speed_of_count 3195901860 stockfish go perft 7; }
stockfish_searching() { stockfish bench 16 1 12 2>&1 | awk '/^Nodes\/second/ { print $NF }'; }

compare() {
    local title=$1 peer=$2 task=$3 ours theirs
    has "$peer" || return 0
    for ((run = 0; run < runs; run++)); do
        ours=$("ours_$task")
        theirs=$("${peer}_$task")
        echo $((1000 * ours / theirs))
    done | sort -n | awk -v title="$title" -v peer="$peer" '{ ratio[NR] = $1 / 1000 } END {
        if (NR) printf "%-36s %-10s %6.2f  %.2f to %.2f\n", title, peer, ratio[int((NR + 1) / 2)], ratio[1], ratio[NR] }'
}

shopt -s inherit_errexit
printf '%-36s %-10s %6s  %s\n' what against median range
compare "perft 7 from the start" mperft from_start
compare "perft 6 from Kiwipete" mperft from_kiwipete
compare "perft 8, 256 MB, ours on two threads" mperft hashed
compare "perft 7 from the start" stockfish from_start
compare "search, in nodes a second" stockfish searching
