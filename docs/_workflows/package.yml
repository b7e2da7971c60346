name: Documentation examples

on: [push, pull_request]

permissions:
  contents: read

jobs:
  test:
    # This image comes with Swift.
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - run: git clone --depth 1 "$URL" /tmp/docgen && make -C /tmp/docgen install PREFIX="$HOME/.local"
        env:
          URL: ${{ vars.DOCGEN_URL }}
      - run: ~/.local/bin/docgen test --strict
