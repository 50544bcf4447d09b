#!/usr/bin/env bash
# Builds and runs all tests. Arguments go to ctest: "-R search" picks the search layer's.
set -euo pipefail
# shellcheck source=scripts/common.sh
source "$(dirname "$(readlink -f "$0")")/common.sh"

configure "$root/build" -DBUDDHICHAL_TESTS=ON
cmake --build "$root/build" --parallel "$cores"
ctest --test-dir "$root/build" --output-on-failure --no-tests=error "$@"
