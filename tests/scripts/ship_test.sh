#!/usr/bin/env bash
# Ships into a copy of the project whose build and tests are stand-ins.
set -euo pipefail
# shellcheck source=tests/scripts/support.sh
source "$(dirname "$0")/support.sh"

copy=$scratch/project
network=$copy/engine/eval/default.net
mkdir -p "$copy"/{scripts,engine/eval,bench} "$data/generation-001"
cp "$root"/scripts/{ship,common}.sh "$copy/scripts"
"$trainer" seed "$network"
cp "$network" "$scratch/old.net"
echo 1 >"$copy/bench/node-count.txt"

stand_in() { printf '#!/bin/sh\n%s\n' "$2" >"$copy/scripts/$1" && chmod +x "$copy/scripts/$1"; }
ship() { "$copy/scripts/ship.sh" --nodes 300 --positions "$1" "$data"; }
check_untouched() { cmp "$network" "$scratch/old.net" && [[ $(<"$copy/bench/node-count.txt") == 1 ]]; }

stand_in run.sh 'echo 77 nodes 5 nps'
stand_in test.sh 'echo a level is off; exit 1'
head -c 1000 "$root/tests/fixtures/version-2.net" >"$data/best.net"
refuses "no candidate has won" ship 25000
printf '1\tkept\n' >"$data/generation-001/verdict"
refuses "may be weaker" ship 25000
cp "$network" "$data/start.net"
refuses "cut short" ship 25000

cp "$root/engine/eval/default.net" "$data/best.net"
refuses "too few" ship 100
refuses "a level is off" ship 25000
check_untouched || fail "a failed attempt changed the source"

stand_in test.sh true
[[ $(ship 25000 2>>"$scratch/output") == *'Bench: 77' ]] || fail "the bench count was not told"
[[ $(<"$copy/bench/node-count.txt") == 77 ]] || fail "the bench count was not recorded"
# The chances come before byte 36, and the checksum takes the last 8.
weights_of() { tail -c +37 "$1" | head -c -8 | cksum; }
[[ $(weights_of "$network") == "$(weights_of "$data/best.net")" ]] || fail "the winner's weights were not shipped"
! cmp -s "$network" "$data/best.net" || fail "the chances were not refitted"
