title: docgen
content: .
nav:
  - index.md
  - Get started:
      - installing.md
      - packages.md
      - apis.md
      - guides.md
      - recipes.md
  - More tasks:
      - moving.md
      - adopting.md
      - writing.md
      - landing.md
      - translations.md
      - versions.md
      - examples.md
      - comments.md
      - fragments.md
      - api-code.md
      - openapi.md
      - sessions.md
      - projects.md
      - vectors.md
      - sandbox.md
      - proofs.md
      - ci.md
  - Reference:
      - commands.md
      - settings.md
      - diagnostics.md
      - templates.md
      - languages.md
      - limits.md
      - performance.md
      - batching.md
      - architecture.md
      - sample-api
examples:
  languages: [swift, python, javascript, sh, json, yaml, http, console, pycon]
  infer: true
  timeout: 120  # The sessions run docgen, which compiles Swift.
  prelude: {console: _support/quiet.sh}
  toolchains:
    console: {paths: [_support], inputs: [_api, _package]}
services:
  shop:
    command: python3 _api/server.py
    hosts: [api.example.com]
    openapi: _api/openapi.yml
    reference: sample-api
