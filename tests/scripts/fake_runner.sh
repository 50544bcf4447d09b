#!/usr/bin/env bash
# Stands in for fastchess: FAKE_WINNER wins every game, and after FAKE_STALL_AFTER games it hangs.
set -euo pipefail

while (($#)); do
    case $1 in
    -pgnout) pgn=${2#file=} ;;
    -rounds) games=$(($2 * 2)) ;;
    esac
    shift
done

players=(candidate best)
for ((game = 0; game < games; game++)); do
    [[ $game == "${FAKE_STALL_AFTER-}" ]] && exec sleep 600
    white=${players[game % 2]}
    [[ $white == "$FAKE_WINNER" ]] && result=1-0 || result=0-1
    printf '[White "%s"]\n[Result "%s"]\n\n%s\n\n' "$white" "$result" "$result" >>"$pgn"
done
