#!/usr/bin/env bash
# The layer check passes on the engine, and fails on each kind of breach.
set -euo pipefail

check=$(dirname "$0")/../../scripts/check-layers.sh
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

refuses() {
    rm -rf "$scratch/engine"
    mkdir -p "$scratch/engine/$1"
    echo "$2" >"$scratch/engine/$1/file.h"
    if "$check" "$scratch/engine" >/dev/null; then
        echo "FAILED: $1 got away with $2"
        exit 1
    fi
}

"$check"
refuses chess '#include "search/score.h"'
refuses game '#include "notation/san.h"'
refuses chess '#include "../uci/output.h"'
refuses search '#include <iostream>'
refuses stray '#pragma once'
