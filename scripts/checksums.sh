#!/usr/bin/env bash
# Usage: checksums.sh FOLDER
# Adds SOURCE_DIGEST and SHA256SUMS to a folder of release files. The GitHub action reads both.
set -euo pipefail

scripts/source-digest.sh >"$1/SOURCE_DIGEST"
cd "$1"
rm -f SHA256SUMS
sums=$(sha256sum -- *)
echo "$sums" >SHA256SUMS
