#!/usr/bin/env bash
# Usage: try-docgen.sh BINARY
# Makes and builds a new site, and checks examples that must pass and examples that must fail. It runs on macOS too.
set -euo pipefail

docgen=$(cd "$(dirname "$1")" && pwd)/$(basename "$1")
# shellcheck source=scripts/test-support.sh
. "$(dirname "$0")/test-support.sh"
cd "$work"

# Usage: expect CODE TEXT ARGUMENTS FOR docgen...
# In a workflow, docgen would report the failures that are meant to happen as errors of the job.
expect() {
    local status=0 output
    output=$(GITHUB_ACTIONS='' "$docgen" "${@:3}" 2>&1) || status=$?
    [[ $status == "$1" && $output == *"$2"* ]] ||
        fail "docgen ${*:3} should exit with $1 and say '$2', but it exited with $status: $output"
}

# Usage: write_page LANGUAGE CODE OUTPUT
write_page() {
    printf '%s\n' '# Sum' '```'"$1" "$2" '```' '```output' "$3" '```' >sum.md
}

# Usage: try_language LANGUAGE CODE_THAT_PRINTS_5
try_language() {
    write_page "$1" "$2" 5
    expect 0 "1 example passed" check --strict --lang "$1" sum.md
    write_page "$1" "$2" 6
    expect 1 "error: the example prints something else" check --strict --lang "$1" sum.md
}

expect 0 docgen.yml init
expect 0 "1 page written" build --strict
grep -q 'data-level="vectors"' public/index.html || fail "The new site has no verified example."
try_language swift 'print(2 + 3)'
try_language sh 'expr 2 + 3'
echo "docgen builds a site, passes right examples and fails wrong ones."
