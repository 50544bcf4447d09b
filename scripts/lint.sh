#!/usr/bin/env bash
# Checks the format of all code, and runs clang-tidy, ShellCheck, ESLint and TypeScript. With --fix it only reformats.
set -euo pipefail
# shellcheck source=scripts/common.sh
source "$(dirname "$(readlink -f "$0")")/common.sh"
cd "$root"

install_packages clang clang-format clang-tidy shellcheck libarchive-dev zlib1g-dev libbenchmark-dev libedit-dev libfathom-dev \
    libsimde-dev "${web_packages[@]}" || true
install_node_modules || die "the JavaScript linters need Node and npm"
PATH=$root/tests/node_modules/.bin:$PATH
files_named() { find bench engine scripts tests -name node_modules -prune -o -name "$1" -print | sort; }
mapfile -t sources < <(files_named '*.cpp' && files_named '*.h')
mapfile -t scripts < <(files_named '*.sh')
web_sources='{bench,engine,tests}/**/*.{css,html,js,ts}'

if [[ ${1-} == --fix ]]; then
    prettier --log-level warn --write "$web_sources"
    exec clang-format -i "${sources[@]}"
fi

clang-format --dry-run --Werror "${sources[@]}"
shellcheck --external-sources .ci/run "${scripts[@]}"
prettier --log-level warn --check "$web_sources"
eslint --config tests/eslint.config.js --max-warnings 0 bench engine tests
for project in engine/frontends/web engine/library/wasm bench; do tsc --project $project; done

# clang-tidy spends most of its time in system headers, so it reads each top-level folder as one unit. Its
# analyser follows a unit into the files that it includes only if the path says "UnifiedSource".
folder=build-lint/UnifiedSource
configure_sanitized address $folder

tidy() {
    # The analyser would spend minutes inside Catch2's macros.
    [[ ${2#"$PWD"} == */tests/* ]] && local fewer_checks='--checks=-clang-analyzer-*'
    # With its default of 225,000 steps for each function, it takes five times as long.
    local budget=(--extra-arg={-Xclang,-analyzer-config,-Xclang,max-nodes=15000})
    clang-tidy --quiet -p "$1" "${budget[@]}" ${fewer_checks:+"$fewer_checks"} "$2" 2> >(grep -v ' generated\.$' >&2)
}
export -f tidy
sed -n 's/^ *"file": "\(.*\)",\{0,1\}$/\1/p' $folder/compile_commands.json | grep -v /generated/ |
    sort -ru | tr '\n' '\0' | xargs -0 -P "$cores" -n 1 bash -c 'tidy "$@"' tidy $folder
