#!/usr/bin/env bash
# Builds everything with conda-forge's newest Clang, fmt and other libraries, and runs the tests of text and rules.
set -euo pipefail
# shellcheck source=scripts/common.sh
source "$(dirname "$(readlink -f "$0")")/common.sh"

has micromamba || die "this needs micromamba, to install the compiler"
tools=${BUDDHICHAL_NEWEST_TOOLS:-$root/build-newest-tools}
[[ -x $tools/bin/clang++ ]] || micromamba create --quiet --yes --prefix "$tools" --override-channels --channel conda-forge \
    clangxx fmt cli11 nlohmann_json catch2 cpp-expected utfcpp libboost-headers sqlitecpp uriparser libarchive libedit

# conda-forge lacks this one, without which the web table would be left out.
install_packages libqrcodegencpp-dev || true
cp -r /usr/include/qrcodegen "$tools/include/"
cp /usr/lib/*/libqrcodegencpp.a "$tools/lib/"

# Nothing is optimised, since it is the language and the libraries that change. Nor may this machine's headers mix in.
configure "$root/build-newest" "-DCMAKE_CXX_COMPILER=$tools/bin/clang++" "-DCMAKE_PREFIX_PATH=$tools" \
    "-DCMAKE_IGNORE_PREFIX_PATH=/usr;/" -DCMAKE_BUILD_TYPE=Debug -DCMAKE_CXX_FLAGS_DEBUG= -DBUDDHICHAL_LTO=OFF \
    -DBUDDHICHAL_WERROR=ON "${unit_for_each_layer[@]}"
cmake --build "$root/build-newest" --parallel "$cores"
"$root/build-newest/buddhichal-tests" '[base],[notation],[game],[uci]'
