title: docgen
content: .
examples:
  languages: [swift, python, javascript, sh, json, yaml, http, console, pycon]
  infer: true
  timeout: 120  # The sessions run docgen, which compiles Swift.
  toolchains:
    console: {paths: [_support], inputs: [_api, _package]}
services:
  shop:
    command: python3 _api/server.py
    hosts: [api.example.com]
