# shellcheck shell=bash
# The manual shows what a terminal does, so this drops the lines of progress that docgen writes to a log in a long run.
docgen() { command docgen "$@" 2>&1 | sed -E '/^(Preparing|.*: [0-9]+ of [0-9]+) \([0-9]+ s\)$/d'; }
