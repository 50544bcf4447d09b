#!/usr/bin/env bash
# Builds everything with conda-forge's newest Clang, fmt and other libraries, and runs the tests of text and rules.
set -euo pipefail
# shellcheck source=scripts/common.sh
source "$(dirname "$(readlink -f "$0")")/common.sh"

has micromamba || die "this needs micromamba, to install the compiler"
tools=${BUDDHICHAL_NEWEST_TOOLS:-$root/build-newest-tools}
[[ -x $tools/bin/clang++ ]] || micromamba create --quiet --yes --prefix "$tools" --override-channels --channel conda-forge \
    clangxx fmt cli11 nlohmann_json catch2 cpp-expected utfcpp libboost-headers sqlitecpp uriparser libarchive zlib \
    libedit

# conda-forge lacks this one, without which the web server would be left out.
install_packages libqrcodegencpp-dev || true
cp -r /usr/include/qrcodegen "$tools/include/"
cp /usr/lib/*/libqrcodegencpp.a "$tools/lib/"

# Nothing is optimised, since it is the language and the libraries that change. Nor may this machine's headers mix in.
configure "$root/build-newest" --preset dev "-DCMAKE_CXX_COMPILER=$tools/bin/clang++" "-DCMAKE_PREFIX_PATH=$tools" \
    "-DCMAKE_IGNORE_PREFIX_PATH=/usr;/" -DCMAKE_CXX_FLAGS_DEBUG= -DBUDDHICHAL_WERROR=ON \
    -DBUDDHICHAL_GROUP_LIBRARIES=ON -DCMAKE_UNITY_BUILD_BATCH_SIZE=50
cmake --build "$root/build-newest" --parallel "$cores"
"$root/build-newest/base-tests"
"$root/build-newest/chess-tests" '[notation],[pgn],[reader],[rules]'
"$root/build-newest/frontends-tests" '[uci]'
