#!/usr/bin/env bash
# Fails if a folder of engine/ includes from its own row or a later one, or if a lower layer prints.
# Usage: check-layers.sh [ENGINE-FOLDER]
set -euo pipefail
cd "${1:-$(dirname "$0")/../engine}"

rows=(base chess "game nnue notation syzygy" "eval perft" search "opening skill" "player training" "analysis review table" "coach library" "uci terminal web" "apps wasm")
printing_layers="uci terminal apps"

# shellcheck disable=SC2016 # The dollars are awk's.
find . -name '*.h' -o -name '*.cpp' | sort | xargs awk -v rows="$(IFS=,; echo "${rows[*]}")" -v printing=" $printing_layers " '
    function complain(text) { print FILENAME ":" FNR ": " text; failed = 1 }
    BEGIN {
        count = split(rows, row, ",")
        for (r = 1; r <= count; r++) { split(row[r], names, " "); for (n in names) rank[names[n]] = r }
    }
    FNR == 1 { split(FILENAME, path, "/"); layer = path[2]; if (!(layer in rank)) complain(layer " has no row") }
    /^#include "/ {
        split($2, included, "[\"/]")
        is_public = included[2] == "buddhichal" && rank[layer] >= rank["library"]
        if (included[2] != layer && !is_public && !(included[2] in rank && rank[included[2]] < rank[layer]))
            complain(layer " may not include " $2)
    }
    /<iostream>|fmt::print|printf\(/ && !index(printing, " " layer " ") { complain(layer " may not print") }
    END { exit failed }'
