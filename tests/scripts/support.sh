# shellcheck shell=bash
# What the tests of the training scripts share. Their one argument is the folder of the programs.

export BUDDHICHAL_PROGRAMS=$1
trainer=$BUDDHICHAL_PROGRAMS/buddhichal-train
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
scratch=$(mktemp -d)
data="$scratch/training data"
trap 'kill $(jobs -p) 2>/dev/null || true; wait; rm -rf "$scratch"' EXIT
mkdir "$data"
: >"$scratch/output"

fail() {
    echo "FAILED: $*"
    tail -n 30 "$scratch/output"
    exit 1
}

# refuses CAUSE COMMAND...: the command must fail, and name the cause.
refuses() {
    ("${@:2}") >>"$scratch/output" 2>&1 && fail "it went on despite: $1"
    tail -n 20 "$scratch/output" | grep -qF -- "$1" || fail "it did not say: $1"
}

# Takes the shell's place, so it is for a subshell.
train() { exec "$root/scripts/train.sh" "$@" "$data" >>"$scratch/output" 2>&1; }

status() { "$trainer" loop --status "$data"; }
