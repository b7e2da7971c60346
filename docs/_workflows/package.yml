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
      - uses: OWNER/docgen@v2.0.0
      - run: docgen test --strict
