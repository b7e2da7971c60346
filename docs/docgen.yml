title: docgen
content: .
examples:
  languages: [swift, python, javascript, sh, json, yaml, http, console, pycon]
  timeout: 120  # The sessions run docgen, which compiles Swift.
  toolchains:
    console: {paths: [_support], inputs: [_api]}
services:
  shop:
    command: python3 _api/server.py
    hosts: [api.example.com]
