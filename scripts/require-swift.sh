#!/usr/bin/env bash
# Usage: require-swift.sh
# Fails unless the Swift on the PATH is at least the version that Package.swift names.
set -euo pipefail

needed=$(sed -n '1s/.*swift-tools-version: *//p' Package.swift)

# Usage: refuse REASON
refuse() {
    echo "Building docgen needs Swift $needed or later, but $1. See https://www.swift.org/install/" >&2
    echo "docgen's release archives for Linux need no Swift. See docs/installing.md." >&2
    exit 1
}

# Usage: rank VERSION
rank() {
    local major minor
    IFS=. read -r major minor _ <<<"$1"
    echo $((major * 1000 + minor))
}

command -v swift >/dev/null || refuse "there is no swift on the PATH"
answer=$(swift --version 2>&1) || refuse "'swift --version' failed: $answer"
pattern='Swift version ([0-9]+\.[0-9.]*[0-9])'
[[ $answer =~ $pattern ]] || refuse "'swift --version' names no version: $answer"
found=${BASH_REMATCH[1]}
(($(rank "$found") >= $(rank "$needed"))) || refuse "this is Swift $found"
