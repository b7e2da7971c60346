#!/usr/bin/env bash
# Usage: build.sh [ARGUMENTS FOR swift build]
# Builds docgen. On Linux it links in every library but glibc, so that docgen starts sooner, is one file, and outlives
# the toolchain that built it.
set -euo pipefail

flags=(--product docgen)
if [[ $(uname -s) == Linux ]]; then
    flags+=(--static-swift-stdlib)
    # Swift Build, the default from Swift 6.4, leaves out these parts of the static Foundation. They are given by path,
    # because the build's own tools get the same flags and do not search that folder.
    runtime=$(scripts/static-runtime.sh)
    for library in _FoundationCShims _FoundationCollections swiftSynchronization; do
        if [[ -f $runtime/linux/lib$library.a ]]; then flags+=(-Xlinker "$runtime/linux/lib$library.a"); fi
    done
    # The default linker warns of a function in Foundation that docgen never calls.
    if command -v ld.lld >/dev/null; then flags+=(-Xswiftc -use-ld=lld); fi
    if folder=$(scripts/static-libraries.sh); then
        flags+=(--pkg-config-path "$folder" -Xlinker "-L$folder")
    else
        echo "docgen will load the system's shared libraries instead." >&2
    fi
fi
swift build "${flags[@]}" "$@"
