#!/usr/bin/env bash
# Usage: [SWIFT_FLAGS=...] test-newest.sh [PACKAGE...]
# Runs the tests of Python and Java with new releases from conda-forge, which it installs under .build.
# The tests must be built already, as `make test` leaves them. To try other releases, name them: python=3.15
set -euo pipefail
cd "$(dirname "$0")/.."

packages=("$@")
[[ $# -gt 0 ]] || packages=(python=3.14 openjdk=25)

for package in "${packages[@]}"; do
    prefix=$PWD/.build/newest/${package//=/-}
    if [[ ! -e $prefix/installed ]]; then
        rm -rf "$prefix"
        micromamba create --yes --quiet --prefix "$prefix" --channel conda-forge "$package" >/dev/null
        touch "$prefix/installed"
    fi
    PATH=$prefix/bin:$PATH
done

# docgen's examples get JAVA_HOME, which would name the older Java.
unset JAVA_HOME
read -ra swift_flags <<<"${SWIFT_FLAGS:-}"
DOCGEN_NEWEST=1 scripts/run-built-tests.sh "${swift_flags[@]}" \
    --filter 'NewToolchainTests|Tests/(python|java)\(|SessionTests/doctest'
