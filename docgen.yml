title: PKCE, verified
logo: logo.svg

search:
  synonyms:
    - [sign out, log out, log off]
    - [sign in, log in, log on]
    - [revoke, revocation]
    - [steal, stolen, theft]
    - [single-page app, SPA]
    - [OpenID Connect, OIDC]
    - [Entra, Azure AD]
    - [iOS, iPhone, iPad]
    - [command line, CLI]
    - [redirect URI, redirect URL, callback URL]
    - [deep link, Universal Link, App Link, custom URL scheme]
    - [JavaScript, JS]

examples:
  languages: [swift, python, javascript, sh, json, http, console]
  optional: [kotlin, typescript, go, java, rust, php]
  package: content/_support
  toolchains:
    swift: {flags: [-swift-version, "6"]}
    kotlin: {paths: [/usr/share/java/com.android.json.jar]}  # Android's own org.json
    python: {command: .venv/bin/python, inputs: [content/_support/requirements.txt]}
    sh: {inputs: []}
    console: {inputs: [content/_support/requirements.txt]}
    javascript:
      flags: [--experimental-global-webcrypto]  # Node 18 has no global crypto without it
      paths: [.venv/node_modules]

services:
  auth:
    command: .venv/bin/python -B content/_support/practice-server/auth_server.py $PORT
    inputs: [content/_support/practice-server, content/_support/requirements.txt]
    hosts: [auth.example.com, api.example.com]
    reset: /reset
  rfc:
    command: PYTHONPATH=content/_support/practice-server .venv/bin/python -B -m flask --app content/_support/imitations/rfc_examples.py run --port $PORT
    inputs:
      - content/_support/imitations
      - content/_support/practice-server
      - content/_support/requirements.txt
    hosts: [authorization-server.example.com, as.example.com]
    reset: /reset

  # Servers that others wrote. scripts/install-servers.sh installs them.
  glewlwyd:
    command: .venv/bin/python -B content/_support/servers/run_glewlwyd.py
    inputs: [content/_support/servers/run_glewlwyd.py, content/_support/servers/hosting.py]
    hosts: [glewlwyd.example.com]
    reset: restart
    optional: true
  django:
    command: .venv/bin/python -B content/_support/servers/run_django.py
    inputs:
      - content/_support/requirements.txt
      - content/_support/servers/hosting.py
      - content/_support/servers/requirements.txt
      - content/_support/servers/run_django.py
    hosts: [django.example.com]
    reset: restart
    optional: true

  # Imitations. A request to one of these hosts goes to the imitation, and never to the provider.
  cognito:
    command: .venv/bin/python -B -m flask --app content/_support/imitations/cognito.py run --port $PORT
    inputs: [content/_support/imitations, content/_support/requirements.txt]
    hosts: [cognito-idp.us-east-1.amazonaws.com, example.auth.us-east-1.amazoncognito.com]
    reset: /reset
  entra:
    command: .venv/bin/python -B -m flask --app content/_support/imitations/entra.py run --port $PORT
    inputs: [content/_support/imitations, content/_support/requirements.txt]
    hosts: [login.microsoftonline.com]
    reset: /reset
  github:
    command: .venv/bin/python -B -m flask --app content/_support/imitations/github.py run --port $PORT
    inputs: [content/_support/imitations, content/_support/requirements.txt]
    hosts: [github.com, api.github.com]
    reset: /reset
  google:
    command: .venv/bin/python -B -m flask --app content/_support/imitations/google.py run --port $PORT
    inputs: [content/_support/imitations, content/_support/requirements.txt]
    hosts: [accounts.google.com, oauth2.googleapis.com]
    reset: /reset
  okta:
    command: .venv/bin/python -B -m flask --app content/_support/imitations/okta.py run --port $PORT
    inputs: [content/_support/imitations, content/_support/requirements.txt]
    hosts: [example.okta.com]
    reset: /reset
  simkl:
    command: .venv/bin/python -B -m flask --app content/_support/imitations/simkl.py run --port $PORT
    inputs: [content/_support/imitations, content/_support/requirements.txt]
    hosts: [simkl.com, api.simkl.com]
    reset: /reset
