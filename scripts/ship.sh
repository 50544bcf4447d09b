#!/usr/bin/env bash
set -euo pipefail
# shellcheck source=scripts/common.sh
source "$(dirname "$(readlink -f "$0")")/common.sh"

usage() {
    cat <<'END'
Usage: scripts/ship.sh [--nodes N] [--positions N] [--force] [FOLDER]

Makes the best network of a training loop the engine's own. It refits the network's chances, records
the new bench count, and tests the search and the levels. If a step fails, the source stays as it was.

  FOLDER         the loop's (~/.local/share/buddhichal/training)
  --nodes N      for each move of the games that the chances are fitted to (5000)
  --positions N  in those games (90000)
  --force        ship it though the loop has not shown that it beats the engine's network
END
}

folder=${XDG_DATA_HOME:-$HOME/.local/share}/buddhichal/training nodes=5000 positions=90000 force=''
while (($#)); do
    case $1 in
    --help | -h) usage && exit ;;
    --force) force=yes ;;
    --nodes | --positions)
        [[ ${2-} =~ ^[1-9][0-9]*$ ]] || die "$1 needs a positive whole number"
        printf -v "${1#--}" %s "$2" && shift
        ;;
    -*) die "unknown option $1: see --help" ;;
    *) folder=$1 ;;
    esac
    shift
done
[[ -e $folder/best.net ]] || die "no training has begun in $folder"
network=$root/engine/eval/default.net

# The chances end at byte 36, and the checksum takes the last 8.
has_shipped_weights() { cmp -s -i 36 -n $(($(wc -c <"$network") - 44)) "$1" "$network"; }

# Each winner beat the one before it, so the best beats the engine's network if that is among them.
check_descent() {
    local verdict ancestor line=("$folder/start.net")
    for verdict in "$folder"/generation-*/verdict; do
        if grep -qs $'\tkept$' "$verdict"; then line+=("${verdict%verdict}candidate.net"); fi
    done
    ((${#line[@]} > 1)) || die "no candidate has won in $folder yet"
    for ancestor in "${line[@]}"; do has_shipped_weights "$ancestor" && return; done
    die "the loop in $folder did not go on from the engine's network, so its best may be weaker. Match them, and then use --force"
}
[[ $force ]] || check_descent

[[ ${BUDDHICHAL_PROGRAMS-} ]] || build buddhichal-train
trainer=${BUDDHICHAL_PROGRAMS:-$root/build}/buddhichal-train
node_count=$root/bench/node-count.txt
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# The loop may go on, and replace its best network meanwhile. These games are kept, so that a second try resumes.
cp "$folder/best.net" "$scratch/winner.net"
games=$folder/chances-$(cksum <"$scratch/winner.net" | cut -d ' ' -f 1)-$nodes.games
say "Playing the games for the chances."
run_child "$trainer" play "$games" --net "$scratch/winner.net" --nodes "$nodes" --positions "$positions"

cp "$network" "$node_count" "$scratch"
trap 'cp "$scratch/default.net" "$network"; cp "$scratch/node-count.txt" "$node_count"; rm -rf "$scratch"
      say "Nothing was shipped."' EXIT
"$trainer" chances "$games" --net "$scratch/winner.net" -o "$network"

count=$("$root/scripts/run.sh" bench | awk 'END { print $1 }')
echo "$count" >"$node_count"
"$root/scripts/test.sh" --parallel "$cores" -R '^(nnue|search|player|review|end_to_end)$'

trap 'rm -rf "$scratch"' EXIT
echo "Shipped. Commit engine/eval/default.net and bench/node-count.txt, and end the message with: Bench: $count"
