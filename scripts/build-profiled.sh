#!/usr/bin/env bash
# Builds the fastest program for this machine, as build-profiled/buddhichal. Arguments go to CMake.
set -euo pipefail
# shellcheck source=scripts/common.sh
source "$(dirname "$(readlink -f "$0")")/common.sh"

build_profiled "$root/build-profiled" buddhichal "$@"
