name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  linux:
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    container:
      image: swift:6.3.1-bookworm
      # bubblewrap cannot make its namespaces in an ordinary container, so its tests would be skipped.
      options: --privileged
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      # The checkout belongs to another user than the container's.
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: apt-get update && apt-get install --yes --no-install-recommends make
      - run: make lint
      # docgen would report the failures that the tests provoke as errors of this job.
      - run: env -u GITHUB_ACTIONS make test SWIFT_FLAGS="-Xswiftc -warnings-as-errors"

  macos:
    # Swift 6.3 needs Xcode 26.4 or later, which is this image's default.
    runs-on: macos-26
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - run: brew install pkgconf cmark-gfm libyaml openssl libmicrohttpd brotli zstd
      - run: make install PREFIX="$RUNNER_TEMP/docgen"
      - run: scripts/try-docgen.sh "$RUNNER_TEMP/docgen/bin/docgen"
