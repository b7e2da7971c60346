#!/usr/bin/env bash
# Usage: source-digest.sh
# Prints a digest of everything that docgen is built from. A release carries one, so that the GitHub action can tell
# whether the release is a build of the action's own source.
set -euo pipefail

sha256=(sha256sum)
command -v sha256sum >/dev/null || sha256=(shasum -a 256)

find -L Package.swift Plugins Sources scripts -type f -print0 | LC_ALL=C sort -z | xargs -0 "${sha256[@]}" |
    "${sha256[@]}" | cut -d ' ' -f 1
