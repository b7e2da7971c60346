#!/usr/bin/env bash
# Usage: test-generators.sh DOCGEN
# Compares docgen's addresses with those of the real MkDocs and mdBook. It needs micromamba, or mdbook on the PATH.
set -euo pipefail
cd "$(dirname "$0")/.."

scripts/install-python.sh Tests/Browser/requirements.txt scripts/mkdocs-requirements.txt
PATH=$PATH:$PWD/.build/mdbook/bin
command -v mdbook >/dev/null || micromamba create --yes --quiet --prefix "$PWD/.build/mdbook" --channel conda-forge 'mdbook=0.5'
DOCGEN=$1 .venv/bin/python -m pytest -q Tests/Generators
