#!/usr/bin/env bash
# Builds and runs all tests. Arguments go to ctest: "-R search" picks the search layer's.
set -euo pipefail
# shellcheck source=scripts/common.sh
source "$(dirname "$(readlink -f "$0")")/common.sh"

install_packages "${web_packages[@]}" || true
find_browser >/dev/null || install_packages chromium || true
install_node_modules || true

[[ -e $root/build/CMakeCache.txt ]] || first=("${unit_for_each_layer[@]}")
if ! configure "$root/build" -DBUDDHICHAL_TESTS=ON ${first[@]+"${first[@]}"}; then
    configure "$root/build" -DBUDDHICHAL_TESTS=OFF 2>/dev/null || true # Leaves scripts/run.sh working.
    die "the tests could not be configured"
fi
cmake --build "$root/build" --parallel "$cores"
ctest --test-dir "$root/build" --output-on-failure --no-tests=error "$@"
sed -n 's/^Skipped: /Some tests of the web table were skipped, since /p' "$root/build/Testing/Temporary/LastTest.log" | sort -u
