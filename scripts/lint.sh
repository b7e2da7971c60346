#!/usr/bin/env bash
# Runs every linter, and fails if any did. `make lint` installs them first, all but actionlint.
set -uo pipefail

status=0
# Usage: lint COMMAND... -- PATTERN...
lint() {
    local command=()
    while [[ $1 != -- ]]; do
        command+=("$1")
        shift
    done
    shift
    echo "${command[*]}"
    git ls-files -z --cached --others --exclude-standard -- "$@" | xargs -0 "${command[@]}" || status=1
}

lint swift format lint --strict --parallel -- '*.swift'
echo scripts/check-imports.py
.venv/bin/python scripts/check-imports.py || status=1
lint .venv/bin/ruff check --quiet --output-format concise -- '*.py'
lint .venv/bin/mypy --no-error-summary -- '*.py'
lint shellcheck -- '*.sh' .ci/run
if command -v actionlint >/dev/null; then
    lint actionlint -- '.github/workflows/*.yml' 'docs/_workflows/*.yml'
else
    echo "The workflows were not checked: actionlint is not on the PATH."
fi
exit "$status"
