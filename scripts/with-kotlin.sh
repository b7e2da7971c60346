#!/usr/bin/env bash
# Usage: with-kotlin.sh COMMAND...
# Runs a command with kotlinc on the PATH, if it can be had. Debian 12's is too old, so it comes from conda-forge.
set -euo pipefail

tools=$PWD/.build/kotlin
if ! command -v kotlinc >/dev/null; then
    if [[ ! -x $tools/bin/kotlinc ]] && installer=$(command -v micromamba || command -v mamba || command -v conda); then
        echo "Installing Kotlin into .build/kotlin"
        "$installer" create --yes --quiet --prefix "$tools" --channel conda-forge 'kotlin>=2' >/dev/null || true
    fi
    # kotlinc's launcher finds its files through CONDA_PREFIX.
    if [[ -x $tools/bin/kotlinc ]]; then export CONDA_PREFIX=$tools PATH=$PATH:$tools/bin; fi
fi

"$@"
command -v kotlinc >/dev/null || echo "To check Kotlin too, put kotlinc 2 on the PATH, or install micromamba and run this again."
