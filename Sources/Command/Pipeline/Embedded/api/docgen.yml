title: My API
# url: https://example.com/api/
examples:
  languages: [http, python, json] # also console, javascript, swift and more
services:
  api:
    # Replace this with the command that starts your own server on $PORT.
    command: python3 notes.py
    inputs: [notes.py]
    hosts: [api.example.com]
    reset: restart
    openapi: openapi.yml
    reference: reference
