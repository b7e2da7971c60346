name: Guide

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  build:
    # This image comes with Swift and Kotlin. `make site` installs the rest.
    runs-on: ubuntu-24.04
    permissions:
      contents: read
      pages: read
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - id: pages
        if: github.event_name == 'push'
        uses: actions/configure-pages@v5
      # With --strict, an example that cannot be checked fails the job. The sitemap and the 404 page need the address.
      - run: make site DOCGEN_FLAGS="--strict ${SITE_URL:+--url $SITE_URL}"
        env:
          SITE_URL: ${{ steps.pages.outputs.base_url }}
      - uses: actions/upload-pages-artifact@v3
        with:
          path: public

  publish:
    if: github.event_name == 'push'
    needs: build
    runs-on: ubuntu-24.04
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v4
