name: Release

on:
  push:
    tags: ["*"]

permissions:
  contents: read

jobs:
  build:
    strategy:
      matrix:
        runner: [ubuntu-24.04, ubuntu-24.04-arm]
    runs-on: ${{ matrix.runner }}
    # The archive runs on this system and on newer ones.
    container: swift:6.3.1-bookworm
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      # The checkout belongs to another user than the container's.
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: apt-get update && apt-get install --yes --no-install-recommends make
      # This builds the archive and the Debian package, tries them, and leaves them in dist/.
      - run: make test-install
      - name: Check that a tag with a version names docgen's own
        run: |
          if [[ $GITHUB_REF_NAME == *.*.* && ! -f dist/docgen-${GITHUB_REF_NAME#v}-linux-$(uname -m).tar.gz ]]; then
            echo "::error::The tag is $GITHUB_REF_NAME, but the build made:" dist/*.tar.gz
            exit 1
          fi
      - run: scripts/library-source.sh dist
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.runner }}
          path: dist
          if-no-files-found: error

  publish:
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/download-artifact@v4
        with:
          path: dist
          merge-multiple: true
      - run: scripts/checksums.sh dist
      # A release that was made on GitHub's site exists already. Its files are never replaced.
      - name: Attach the files to the release
        run: |
          if gh release view "$GITHUB_REF_NAME" >/dev/null 2>&1; then
            gh release upload "$GITHUB_REF_NAME" dist/*
          else
            gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes dist/*
          fi
        env:
          GH_TOKEN: ${{ github.token }}
