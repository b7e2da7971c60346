#!/usr/bin/env bash
# Usage: run-built-tests.sh [ARGUMENTS FOR swift test]
# Runs Swift tests that are built already, and shows only their failures. SwiftPM succeeds when a filter matches no
# test, so this checks that one ran.
set -euo pipefail

log=$(mktemp)
trap 'rm -f "$log"' EXIT
swift test --skip-build --disable-xctest --quiet "$@" 2>&1 | tee "$log"
grep -q 'Test run with [1-9]' "$log" || { echo "No test matches: $*" >&2 && exit 1; }
