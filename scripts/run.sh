#!/usr/bin/env bash
# Builds the engine for this machine if need be, and starts it with the given arguments.
set -euo pipefail
# shellcheck source=scripts/common.sh
source "$(dirname "$(readlink -f "$0")")/common.sh"

build buddhichal
exec "$root/build/buddhichal" "$@"
