#!/usr/bin/env bash
# Usage: static-runtime.sh
# Prints the folder in which the Swift toolchain keeps its static runtime.
set -euo pipefail

swiftc -print-target-info | sed -n 's/.*"runtimeResourcePath": "\(.*\)".*/\1_static/p'
