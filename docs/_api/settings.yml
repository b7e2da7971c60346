title: Shop API
examples:
  languages: [http, sh]
services:
  shop:
    command: python3 server.py
    hosts: [api.example.com]
