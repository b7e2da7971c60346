name: Documentation

on: [push, pull_request]

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-24.04
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2, 3, 4]
    steps:
      - uses: actions/checkout@v4
      - uses: OWNER/docgen@v2.0.0
      - run: docgen check --strict --shard ${{ matrix.shard }}/${{ strategy.job-total }}
      - uses: actions/upload-artifact@v4
        with:
          name: cache-${{ matrix.shard }}
          path: .docgen
          include-hidden-files: true

  build:
    needs: check
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - uses: OWNER/docgen@v2.0.0
      - uses: actions/download-artifact@v4
        with:
          pattern: cache-*
          path: .docgen
          merge-multiple: true
      - run: docgen build --strict
      - uses: actions/upload-pages-artifact@v3
        with:
          path: public
