# shellcheck shell=bash
# What the other scripts share. Messages go to standard error, since an engine's standard output is UCI.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
cores=$(nproc 2>/dev/null || getconf _NPROCESSORS_ONLN)

# One unit for each folder, which builds from scratch in a third of the time.
unity_build=(-DCMAKE_UNITY_BUILD=ON -DCMAKE_UNITY_BUILD_BATCH_SIZE=20)

say() { printf '%s\n' "$*" >&2; }

die() {
    say "${0##*/}: $*"
    exit 1
}

has() { command -v "$1" >/dev/null; }

# Installs those of the Debian packages that are missing. Fails if that would need a password.
install_packages() {
    has apt-get || return 1
    local package missing=() as_root=()
    for package; do
        [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed ]] || missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    if ((EUID != 0)); then
        sudo -n true 2>/dev/null || return 1
        as_root=(sudo -n)
    fi
    say "Installing Debian packages: ${missing[*]}"
    {
        "${as_root[@]}" apt-get update -qq || true
        "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"
    } >&2 </dev/null
}

install_tools() {
    local missing=()
    has cmake || missing+=(cmake)
    has "${CXX:-c++}" || missing+=(g++)
    has ninja || has make || missing+=(make)
    ((${#missing[@]} == 0)) || install_packages "${missing[@]}" || die "please install: ${missing[*]}"
}

# shellcheck disable=SC2034 # The scripts that source this use it.
web_packages=(libboost-dev libsqlite3-dev libsqlitecpp-dev liburiparser-dev libqrcodegencpp-dev)

# Prints the path of Chromium or Chrome. BUDDHICHAL_BROWSER may name one.
find_browser() {
    local name
    for name in ${BUDDHICHAL_BROWSER:+"$BUDDHICHAL_BROWSER"} chromium chromium-browser google-chrome; do
        command -v "$name" && return
    done
    return 1
}

has_node_modules() { has node && [[ $root/tests/node_modules/.package-lock.json -nt $root/tests/package-lock.json ]]; }

# Only the browser tests and the linters need Node.
install_node_modules() {
    has_node_modules && return
    has npm || install_packages nodejs npm || return 1
    (cd "$root/tests" && npm ci --ignore-scripts --no-audit --no-fund >&2 </dev/null)
}

# configure FOLDER [CMAKE ARGUMENTS]: prefers installed libraries, then Debian's packages, then a download.
configure() {
    local folder=$1 generator=()
    shift
    install_tools
    if [[ ! -e $folder/CMakeCache.txt ]] && has ninja; then generator=(-G Ninja); fi
    local command=(cmake -S "$root" -B "$folder" ${generator[@]+"${generator[@]}"} -DBUDDHICHAL_LIBRARY=OFF "$@")

    [[ -e $folder/CMakeCache.txt ]] || install_packages libedit-dev libarchive-dev zlib1g-dev libfathom-dev || true
    rm -f "$folder/missing-packages.txt"
    "${command[@]}" -DBUDDHICHAL_DOWNLOAD=OFF >/dev/null 2>&1 </dev/null && return
    if [[ -s $folder/missing-packages.txt ]]; then
        # shellcheck disable=SC2046 # One package for each word.
        install_packages $(<"$folder/missing-packages.txt") || true
    fi
    "${command[@]}" -DBUDDHICHAL_DOWNLOAD=ON >&2 </dev/null
}

# profile FOLDER: makes its next build a profile-guided one.
profile() { cmake "-DFOLDER=$1" -P "$root/cmake/Profile.cmake"; }

# build TARGET...: brings them up to date in build/. It is silent if they already are, since GUIs
# show standard error as warnings. Several copies of a script may call it at once.
build() {
    local folder=$root/build
    mkdir -p "$folder"
    [[ -w $folder ]] || die "cannot write to $folder: if it was made with sudo, remove it and try again"
    (
        if has flock; then flock 9; fi
        if [[ ! -e $folder/build.ninja && ! -e $folder/Makefile ]]; then
            say "Building Buddhichal, which takes a minute or two the first time."
            configure "$folder" "${unity_build[@]}"
        fi
        { profile "$folder" && cmake --build "$folder" --parallel "$cores" --target "$@"; } </dev/null >"$folder/build.log" 2>&1 || {
            cat "$folder/build.log" >&2
            die "the build failed"
        }
    ) 9>"$folder/build.lock"
}

# Clang 14's sanitizers crash at start-up on kernels that randomise addresses widely.
for_sanitizers() { if setarch -R true 2>/dev/null; then setarch -R "$@"; else "$@"; fi; }

# Runs a long command as a child that is terminated when this script ends, even by SIGKILL.
run_child() {
    local dies_with_us=()
    if has setpriv; then dies_with_us=(setpriv --pdeathsig TERM); fi
    ${dies_with_us[@]+"${dies_with_us[@]}"} "$@" &
    local child=$! status=0
    trap 'kill $child 2>/dev/null; wait $child; exit 130' INT TERM HUP
    wait $child || status=$?
    trap - INT TERM HUP
    return $status
}

# configure_sanitized PRESET [FOLDER]: the preset is address or thread.
configure_sanitized() {
    install_packages clang libclang-rt-dev || true
    configure "$root/${2:-build-$1}" --preset "$1"
}

# build_unity FOLDER TARGET [CMAKE ARGUMENTS]: configures a unity build, and builds the target.
build_unity() {
    configure "$1" "${unity_build[@]}" "${@:3}"
    cmake --build "$1" --parallel "$cores" --target "$2" >&2
}

# build_profiled FOLDER TARGET [CMAKE ARGUMENTS]: the same, optimised by a profile of the search and of perft.
build_profiled() {
    configure "$1" "${unity_build[@]}" "${@:3}"
    profile "$1" >&2
    build_unity "$@"
}
