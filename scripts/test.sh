#!/usr/bin/env bash
# Builds and runs all tests. Arguments go to ctest: "-R search" picks the search layer's.
set -euo pipefail
# shellcheck source=scripts/common.sh
source "$(dirname "$(readlink -f "$0")")/common.sh"

if ! configure "$root/build" -DBUDDHICHAL_TESTS=ON; then
    configure "$root/build" -DBUDDHICHAL_TESTS=OFF 2>/dev/null || true # Leaves scripts/run.sh working.
    die "the tests could not be configured"
fi
cmake --build "$root/build" --parallel "$cores"
ctest --test-dir "$root/build" --output-on-failure --no-tests=error "$@"
