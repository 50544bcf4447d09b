#!/usr/bin/env bash
# Kills scripts/train.sh in each stage, and checks that it resumes with nothing lost.
# Usage: train_test.sh FOLDER-OF-PROGRAMS
set -euo pipefail

export BUDDHICHAL_PROGRAMS=$1
here=$(cd "$(dirname "$0")" && pwd)
scratch=$(mktemp -d)
data="$scratch/training data"
trap 'rm -rf "$scratch"' EXIT

mkdir "$data" "$scratch/path"
ln -s "$here/fake_runner.sh" "$scratch/path/fastchess"
has_gnuplot=$(command -v gnuplot || true)
[[ $has_gnuplot ]] || ln -s "$(type -P true)" "$scratch/path/gnuplot"
export PATH=$scratch/path:$PATH

fail() {
    echo "FAILED: $*"
    cat "$scratch/output"
    exit 1
}

# With a byte-order mark and CRLF, as an editor on Windows would save it.
set_up() { printf '\xEF\xBB\xBFpositions=%s\r\nnodes=20\r\nmatch_games=10\r\nfit_options=(--width 32 --epochs %s)\r\n' "$@" >"$data/settings"; }

train() { exec "$here/../../scripts/train.sh" --generations "$1" "$data" >>"$scratch/output" 2>&1; }

kill_when() {
    train 1 &
    local run=$!
    until "$@" 2>/dev/null; do
        kill -0 $run || fail "the run ended before: $*"
        sleep 0.05
    done
    kill "-${SIGNAL:-KILL}" $run
    wait $run 2>/dev/null || true
    flock "$data/lock" true
}

first=$data/generation-001
games_played() { "$BUDDHICHAL_PROGRAMS/buddhichal-train" count "$first/self-play.games" | cut -d ' ' -f 1; }
has_played() { (($(games_played || echo 0) >= $1)); }
has_matched() { (($(grep -c Result "$first/match.pgn" || true) + 0 >= $1)); }

set_up 100000000 1
kill_when has_played 40
cp "$first/self-play.games" "$scratch/before"

set_up $(($(games_played) * 150)) 10000
SIGNAL=TERM kill_when grep -q '^epoch 1 ' "$first/log"
cmp -n $(($(wc -c <"$scratch/before") - 9000)) "$scratch/before" "$first/self-play.games" || fail "played games changed"
(($(wc -c <"$first/self-play.games") > $(wc -c <"$scratch/before"))) || fail "self-play did not go on"

set_up 1000 2
FAKE_WINNER=candidate FAKE_STALL_AFTER=3 kill_when has_matched 3
[[ $("$here/../../scripts/train.sh" --status "$data") == *'stands at +2 =0 -0' ]] || fail "the status is wrong"

mv "$first/candidate.net" "$scratch/whole.net"
head -c 100 "$scratch/whole.net" >"$first/candidate.net"
(FAKE_WINNER=candidate train 1) && fail "a damaged candidate was matched"
grep -q "candidate.net to train it again" "$scratch/output" || fail "the damaged candidate was not named"
mv "$scratch/whole.net" "$first/candidate.net"

(FAKE_WINNER=candidate train 1) || fail "the resumed run failed"
grep -q $'+10 =0 -0\t.*kept$' "$data/log.tsv" || fail "the match was not completed to exactly ten games"
cmp "$data/best.net" "$first/candidate.net" || fail "the winner was not kept"

(FAKE_WINNER=best train 3) || fail "the later generations failed"
grep -q $'^2\t.*discarded$' "$data/log.tsv" || fail "the loser was not logged"
cmp "$data/best.net" "$first/candidate.net" || fail "the loser was kept"
[[ ! $has_gnuplot || -s $data/loss.svg ]] || fail "the losses were not plotted"

starts_of() { grep -aoE '([1-8a-zA-Z]+/){6}' "$data/generation-00$1/self-play.games" | sort; }
[[ $(starts_of 2) && -z $(comm -12 <(starts_of 2) <(starts_of 3)) ]] || fail "one network played the same games twice"

echo 'postions=5' >>"$data/settings"
(train 4) && fail "a misspelt setting was accepted"
grep -q "cannot read 'postions=5'" "$scratch/output" || fail "the misspelt setting was not named"
