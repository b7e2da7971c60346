#!/usr/bin/env bash
# Runs the Swift tests under the address sanitizer and then the thread sanitizer, each in a build folder of its own.
# Usage: [SANITIZERS="address thread"] scripts/sanitize.sh [ARGUMENTS FOR swift test]
set -euo pipefail
cd "$(dirname "$0")/.."

export LSAN_OPTIONS="suppressions='$PWD/scripts/known-leaks.txt':print_suppressions=0"
export ASAN_OPTIONS="suppressions='$PWD/scripts/known-overlaps.txt'"

# The lists need the names of functions, also in a test that empties the PATH.
if symbolizer=$(command -v llvm-symbolizer); then export ASAN_SYMBOLIZER_PATH=$symbolizer; fi

status=0
for sanitizer in ${SANITIZERS:-address thread}; do
    swift test --sanitize "$sanitizer" --scratch-path ".build/sanitize-$sanitizer" "$@" || status=1
done
exit "$status"
