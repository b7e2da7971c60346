title: PKCE, verified
logo: logo.svg

examples:
  languages: [swift, python, javascript, sh, json]
  optional: [kotlin]
  package: content/_support
  toolchains:
    swift: {flags: [-swift-version, "6"]}
    python: {command: .venv/bin/python, inputs: [content/_support/requirements.txt]}
    javascript:
      flags: [--experimental-global-webcrypto]  # Node 18 has no global crypto without it
      paths: [.venv/node_modules]

services:
  auth:
    command: .venv/bin/python -B -m flask --app content/_support/auth_server.py run --port $PORT
    inputs: [content/_support/auth_server.py, content/_support/practice, content/_support/requirements.txt]
    reset: /reset
