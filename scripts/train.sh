#!/usr/bin/env bash
# Builds the trainer if need be, and starts its loop with the given arguments: see --help.
# BUDDHICHAL_PROGRAMS may name a folder that holds the trainer already.
set -euo pipefail
# shellcheck source=scripts/common.sh
source "$(dirname "$(readlink -f "$0")")/common.sh"

trainer=${BUDDHICHAL_PROGRAMS:-$root/build}/buddhichal-train
# Asking after a loop, or pausing it, should not wait for a compiler.
[[ ${BUDDHICHAL_PROGRAMS-} || (-x $trainer && " $* " =~ \ --(status|pause|resume)\ ) ]] || build buddhichal-train
exec "$trainer" loop "$@"
