#!/usr/bin/env bash
# Usage: [SWIFT_FLAGS=...] test-action.sh ARCHIVE
# Runs the steps of action.yml against releases on a loopback server. The archive must be of this checkout, so that the
# build from source has nothing left to compile.
set -euo pipefail

# shellcheck source=scripts/test-support.sh
. scripts/test-support.sh

archive=$(basename "$1")
version=${archive#docgen-}
version=${version%-linux-*}
read -ra swift_flags <<<"${SWIFT_FLAGS:-}"

# Usage: publish REPOSITORY TAG FILE
# Sets `release` to the folder of the new release.
publish() {
    release=$work/github/$1/releases/download/$2
    mkdir -p "$release"
    cp "$3" "$release"
    scripts/checksums.sh "$release"
}

# Usage: stand_in NAME COMMAND
stand_in() {
    mkdir -p "$(dirname "$work/$1")"
    printf '#!/bin/sh\n%s\n' "$2" >"$work/$1"
    chmod +x "$work/$1"
}

# Usage: run_action REPOSITORY REF TOOLS [cached]
# TOOLS is a folder of stand-ins that hide the machine's own commands.
run_action() {
    [[ ${4:-} == cached ]] || rm -rf "$work/runner temp"
    mkdir -p "$work/runner temp"
    : >"$work/output"
    : >"$work/path"
    local step=(env "PATH=$work/$3:$PATH" no_proxy=127.0.0.1 "GITHUB_SERVER_URL=$address" "RUNNER_TEMP=$work/runner temp"
        "GITHUB_OUTPUT=$work/output" "GITHUB_PATH=$work/path" "DOCGEN_REPOSITORY=$1" "DOCGEN_REF=$2" "$PWD/scripts/action.sh")
    (cd "$work" && "${step[@]}" locate && "${step[@]}" install "${swift_flags[@]}") >"$work/log" 2>&1
}

# Usage: installs FROM ARGUMENTS FOR run_action...
installs() {
    run_action "${@:2}" || fail "$2@$3 failed: $(cat "$work/log")"
    grep -qxF "Installed docgen from $1." "$work/log" || fail "$2@$3 did not come from $1: $(cat "$work/log")"
    if grep '^::' "$work/log"; then fail "$2@$3 gave a warning"; fi
    [[ $("$(<"$work/path")/docgen" --version) == "docgen $version" ]] || fail "$2@$3 put no docgen on the PATH"
    grep -qxF "folder=$(dirname "$(<"$work/path")")" "$work/output" || fail "$2@$3 caches another folder than docgen's"
    grep -qxF "version=$version" "$work/output" || fail "$2@$3 did not output its version"
}

# Usage: refuses REASON ARGUMENTS FOR run_action...
refuses() {
    if run_action "${@:2}" || [[ -s $work/path ]]; then fail "$2@$3 installed docgen: $(cat "$work/log")"; fi
    grep -qF "$1" "$work/log" || fail "$2@$3 did not say '$1': $(cat "$work/log")"
}

for tools in no-swift swift-image; do
    for name in make python3 sudo apt-get; do stand_in "$tools/$name" 'exit 127'; done
done
stand_in no-swift/swift 'exit 127'

publish good/docgen nightly "$1"
publish good/docgen "v$version" "$1"
publish moved/docgen "v$version" "$1"
echo 0 >"$release/SOURCE_DIGEST"
publish damaged/docgen "v$version" "$1"
echo more >>"$release/$archive"
touch "$work/docgen-$version-linux-other.tar.gz"
publish other-processor/docgen "v$version" "$work/docgen-$version-linux-other.tar.gz"
stand_in newer/bin/docgen 'echo "GLIBC_9.0 not found" >&2; exit 1'
tar -C "$work" -czf "$work/$archive" newer
publish newer-system/docgen "v$version" "$work/$archive"
start_server "$work/github" python3 -u -m http.server --bind 127.0.0.1 0

installs "the release nightly" good/docgen nightly no-swift
installs "the release v$version" good/docgen 0123456789abcdef0123456789abcdef01234567 no-swift
installs "the cache" absent/docgen main no-swift cached
installs source absent/docgen main swift-image
refuses "does not match its checksum" damaged/docgen "v$version" swift-image
refuses "was built from other source" moved/docgen "v$version" no-swift
refuses "has no archive for $(uname -m)" other-processor/docgen "v$version" no-swift
refuses "GLIBC_9.0 not found" newer-system/docgen "v$version" no-swift
refuses "Building docgen needs Swift" "" "" no-swift
