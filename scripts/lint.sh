#!/usr/bin/env bash
# Checks the format of all C++, and runs clang-tidy and ShellCheck. With --fix it only reformats.
set -euo pipefail
# shellcheck source=scripts/common.sh
source "$(dirname "$(readlink -f "$0")")/common.sh"
cd "$root"

install_packages clang clang-format clang-tidy shellcheck libsimde-dev || true
mapfile -t sources < <(find engine tests -name '*.cpp' | sort)
mapfile -t headers < <(find engine tests -name '*.h')
mapfile -t scripts < <(find scripts tests -name '*.sh')

if [[ ${1-} == --fix ]]; then exec clang-format -i "${sources[@]}" "${headers[@]}"; fi

clang-format --dry-run --Werror "${sources[@]}" "${headers[@]}"
shellcheck --external-sources .ci/run "${scripts[@]}"

configure_sanitized build-address
printf '%s\n' "${sources[@]}" | xargs -P "$cores" -n 1 clang-tidy --quiet -p build-address 2> >(grep -v ' generated\.$' >&2)
