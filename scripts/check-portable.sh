#!/usr/bin/env bash
# Builds the releases, and checks that each searches and counts exactly as the native program does, and that
# the x86-64 one is within 10% of its speed. Run it on an idle x86-64 machine.
set -euo pipefail
# shellcheck source=scripts/common.sh
source "$(dirname "$(readlink -f "$0")")/common.sh"

install_packages qemu-user wine wine64 || true
"$root/scripts/release.sh"
build buddhichal

native=$root/build/buddhichal release=$root/build-release
expected=$(<"$root/bench/node-count.txt")
export WINEDEBUG=-all WINEPREFIX=$release/wine

check() {
    local nodes paths
    nodes=$("${@:2}" bench | awk 'END { print $1 }')
    paths=$("${@:2}" perft 6 --threads 2 --hash 8 | awk 'END { print $1 }')
    [[ $nodes == "$expected" ]] || die "$1: bench gives $nodes nodes, not $expected"
    [[ $paths == 119060324 ]] || die "$1: perft 6 gives $paths"
    echo "$1: $nodes nodes"
}

check "native" "$native"
check "portable" "$release/x86-64/buddhichal"
check "portable, on a processor without AVX or POPCNT" qemu-x86_64 -cpu core2duo "$release/x86-64/buddhichal"
check "ARM" qemu-aarch64 -L /usr/aarch64-linux-gnu "$release/arm64/buddhichal"
check "Windows" wine "$release/windows/buddhichal.exe"

folder="$release/बुद्धिचाल é"
mkdir -p "$folder"
echo "1. Na3 *" >"$folder/games.pgn"
LC_ALL=C.UTF-8 wine "$release/windows/buddhichal.exe" book build "$folder/games.pgn" "$folder/book.bin"
printf 'setoption name OwnBook value true\nsetoption name BookFile value %s\ngo depth 1\n' "$folder/book.bin" |
    LC_ALL=C.UTF-8 wine "$release/windows/buddhichal.exe" | grep "bestmove b1a3" >/dev/null ||
    die "Windows: a path outside ASCII does not work"

speed_of() { "$1" bench | awk 'END { print $3 }'; }
percent=$(for _ in 1 2 3 4 5 6 7; do
    echo $((100 * $(speed_of "$release/x86-64/buddhichal") / $(speed_of "$native")))
done | sort -n | sed -n 4p)
echo "The portable program has $percent% of the native one's speed, as the median of 7 runs."
((percent >= 90)) || die "that is too slow"
