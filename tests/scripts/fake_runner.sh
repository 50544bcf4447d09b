#!/usr/bin/env bash
# Stands in for fastchess: FAKE_WINNER wins every game, and after FAKE_STALL_AFTER games it hangs.
set -euo pipefail

while (($#)); do
    case $1 in
    -pgnout) pgn=${2#file=} ;;
    -openings) openings=${2#file=} ;;
    esac
    shift
done

played=0
while read -r fen; do
    for white in candidate best; do
        [[ $((played++)) == "${FAKE_STALL_AFTER-}" ]] && exec sleep 600
        [[ $white == "$FAKE_WINNER" ]] && result=1-0 || result=0-1
        printf '[Event "?"]\n[White "%s"]\n[Result "%s"]\n[FEN "%s"]\n\n*\n\n' "$white" "$result" "$fen" >>"$pgn"
    done
done <"$openings"
