#!/usr/bin/env bash
# Ships into a copy of the project whose build and tests are stand-ins.
set -euo pipefail
# shellcheck source=tests/scripts/support.sh
source "$(dirname "$0")/support.sh"

copy=$scratch/project
network=$copy/engine/eval/default.net
mkdir -p "$copy"/{scripts,tests/scripts,engine/eval,bench}
cp "$root"/scripts/{ship,common}.sh "$copy/scripts"
"$trainer" seed "$network"
cp "$network" "$scratch/old.net"
echo 1 >"$copy/bench/node-count.txt"

stand_in() { printf '#!/bin/sh\n%s\n' "$2" >"$copy/$1" && chmod +x "$copy/$1"; }
ship() { "$copy/scripts/ship.sh" --nodes 300 --positions "$1" "$data"; }
check_untouched() { cmp "$network" "$scratch/old.net" && [[ $(<"$copy/bench/node-count.txt") == 1 ]]; }

stand_in scripts/run.sh 'echo 77 nodes 5 nps'
stand_in tests/scripts/strength_test.sh 'echo it is too weak; exit 1'
cp "$network" "$data/best.net"
refuses "may be weaker" ship 25000
cp "$network" "$data/start.net"
refuses "nothing new" ship 25000
head -c 1000 "$root/tests/fixtures/version-5.net" >"$data/best.net"
refuses "cut short" ship 25000

# Games that the loop has played, and not yet trained on.
cp "$root/tests/fixtures/version-5.net" "$data/best.net"
mkdir "$data/generation-001"
cp "$root/tests/fixtures/version-1.games" "$data/generation-001/self-play.games"
printf '%s\n' nodes=30 match_games=2 >"$data/settings"
refuses "too few" ship 100
! cmp -s "$data/best.net" "$root/tests/fixtures/version-5.net" || fail "the games played so far were not taken in"
# The loop's own games are random, and the rest should be repeatable.
cp "$root/tests/fixtures/version-5.net" "$data/best.net"
refuses "it is too weak" ship 25000
check_untouched || fail "a failed attempt changed the source"

stand_in tests/scripts/strength_test.sh true
[[ $(ship 25000 2>>"$scratch/output") == *'Bench: 77' ]] || fail "the bench count was not told"
[[ $(<"$copy/bench/node-count.txt") == 77 ]] || fail "the bench count was not recorded"
# The WDL model comes before byte 36, and the checksum takes the last 8.
weights_of() { tail -c +37 "$1" | head -c -8 | cksum; }
[[ $(weights_of "$network") == "$(weights_of "$data/best.net")" ]] || fail "the best network's weights were not shipped"
! cmp -s "$network" "$data/best.net" || fail "the WDL model was not refitted"
refuses "nothing new" ship 25000
