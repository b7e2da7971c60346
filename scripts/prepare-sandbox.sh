#!/usr/bin/env bash
# Usage: prepare-sandbox.sh BINARY
# Runs one example in docgen's sandbox, and installs bubblewrap if that fails. If it still fails, this says why.
set -euo pipefail

docgen=$(cd "$(dirname "$1")" && pwd)/$(basename "$1")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
mkdir "$work/content"
printf 'title: Sandbox\nexamples:\n  languages: [sh]\n' >"$work/docgen.yml"
printf '%s\n' '# Sandbox' '```sh' 'true' '```' >"$work/content/index.md"

# In a workflow, docgen would also write its errors to the job's summary.
sandbox_works() {
    (cd "$work" && GITHUB_ACTIONS='' "$docgen" check --sandbox --no-cache) >"$work/log" 2>&1 &&
        grep -q '^1 example passed' "$work/log"
}

sandbox_works && exit 0
scripts/install-packages.sh sandbox && sandbox_works && exit 0
cat "$work/log" >&2
echo "docgen could not run an example in its sandbox. Where no sandbox works, it runs examples only with --no-sandbox." >&2
exit 1
