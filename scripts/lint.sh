#!/usr/bin/env bash
# Checks the format of all code, and runs clang-tidy, ShellCheck, ESLint and TypeScript. With --fix it only reformats.
set -euo pipefail
# shellcheck source=scripts/common.sh
source "$(dirname "$(readlink -f "$0")")/common.sh"
cd "$root"

install_packages clang clang-format clang-tidy shellcheck libarchive-dev libbenchmark-dev libedit-dev libfathom-dev \
    libsimde-dev "${web_packages[@]}" || true
install_node_modules || die "the web table's lint needs Node and npm"
PATH=$root/node_modules/.bin:$PATH
mapfile -t sources < <(find bench engine examples tests -name '*.cpp' | sort)
mapfile -t headers < <(find engine include tests -name '*.h')
mapfile -t scripts < <(find bench scripts tests -name '*.sh')

web_sources=('{bench,engine,examples,tests}/**/*.{css,html,js,ts}' eslint.config.js)

if [[ ${1-} == --fix ]]; then
    prettier --log-level warn --write "${web_sources[@]}"
    exec clang-format -i "${sources[@]}" "${headers[@]}"
fi

clang-format --dry-run --Werror "${sources[@]}" "${headers[@]}"
shellcheck --external-sources .ci/run "${scripts[@]}"
prettier --log-level warn --check "${web_sources[@]}"
eslint --max-warnings 0
for project in engine/web engine/wasm bench; do tsc --project $project; done

# clang-tidy spends most of its time in system headers, so it reads each layer as one unit. Its
# analyser follows a unit into the files that it includes only if the path says "UnifiedSource".
folder=build-lint/UnifiedSource
configure_sanitized $folder

tidy() {
    # The analyser would spend minutes inside Catch2's macros.
    [[ ${2#"$PWD"} == */tests/* ]] && local fewer_checks='--checks=-clang-analyzer-*'
    # With its default of 225,000 steps for each function, it takes five times as long.
    local budget=(--extra-arg={-Xclang,-analyzer-config,-Xclang,max-nodes=15000})
    clang-tidy --quiet -p "$1" "${budget[@]}" ${fewer_checks:+"$fewer_checks"} "$2" 2> >(grep -v ' generated\.$' >&2)
}
export -f tidy
sed -n 's/^ *"file": "\(.*\)",\{0,1\}$/\1/p' $folder/compile_commands.json | grep -v -e "built_in_.*_bytes" -e catch_main |
    sort -ru | tr '\n' '\0' | xargs -0 -P "$cores" -n 1 bash -c 'tidy "$@"' tidy $folder
