# Whether a requested redirect URI matches the registered one, by RFC 8252 section 8.4 and RFC 6749 section 3.1.2.
cases:
  - id: same
    registered: "https://app.example.com/callback"
    requested: "https://app.example.com/callback"
    matches: true
  - id: trailing-slash
    registered: "https://app.example.com/callback"
    requested: "https://app.example.com/callback/"
    matches: false
  - id: letter-case
    registered: "https://app.example.com/callback"
    requested: "https://APP.example.com/callback"
    matches: false
  - id: added-query
    registered: "https://app.example.com/callback"
    requested: "https://app.example.com/callback?next=/"
    matches: false
  - id: https-port
    registered: "https://app.example.com/callback"
    requested: "https://app.example.com:443/callback"
    matches: false
  - id: longer-host
    registered: "https://app.example.com"
    requested: "https://app.example.com.example.net"
    matches: false
  - id: fragment
    registered: "https://app.example.com/#callback"
    requested: "https://app.example.com/#callback"
    matches: false
  - id: scheme
    registered: "com.example.app:/callback"
    requested: "com.example.app:/callback"
    matches: true
  - id: two-slashes
    registered: "com.example.app:/callback"
    requested: "com.example.app://callback"
    matches: false
  - id: loopback-port
    registered: "http://127.0.0.1/callback"
    requested: "http://127.0.0.1:51004/callback"
    matches: true
  - id: loopback-other-port
    registered: "http://127.0.0.1:8000/callback"
    requested: "http://127.0.0.1:51004/callback"
    matches: true
  - id: loopback-ipv6
    registered: "http://[::1]/callback"
    requested: "http://[::1]:51004/callback"
    matches: true
  - id: loopback-path
    registered: "http://127.0.0.1/callback"
    requested: "http://127.0.0.1:51004/other"
    matches: false
  - id: loopback-as-user
    registered: "http://127.0.0.1/callback"
    requested: "http://127.0.0.1:80@example.net/callback"
    matches: false
  - id: localhost-port
    registered: "http://localhost/callback"
    requested: "http://localhost:51004/callback"
    matches: false
  - id: http-for-https
    registered: "https://app.example.com/callback"
    requested: "http://app.example.com/callback"
    matches: false
  - id: subdomain
    registered: "https://app.example.com/callback"
    requested: "https://x.app.example.com/callback"
    matches: false
  - id: user-name
    registered: "https://app.example.com/callback"
    requested: "https://x@app.example.com/callback"
    matches: false
  - id: dot-segments
    registered: "https://app.example.com/callback"
    requested: "https://app.example.com/x/../callback"
    matches: false
  - id: percent-escape
    registered: "https://app.example.com/callback"
    requested: "https://app.example.com/%63allback"
    matches: false
  - id: wildcard
    registered: "https://*.example.com/callback"
    requested: "https://app.example.com/callback"
    matches: false
  - id: http-port
    registered: "http://app.example.com/callback"
    requested: "http://app.example.com:8080/callback"
    matches: false
  - id: loopback-other-address
    registered: "http://127.0.0.1/callback"
    requested: "http://[::1]:51004/callback"
    matches: false
  - id: loopback-as-localhost
    registered: "http://127.0.0.1/callback"
    requested: "http://localhost:51004/callback"
    matches: false
  - id: loopback-https
    registered: "http://127.0.0.1/callback"
    requested: "https://127.0.0.1:51004/callback"
    matches: false
  - id: loopback-look-alike
    registered: "http://127a0b0c1/callback"
    requested: "http://127a0b0c1:51004/callback"
    matches: false
  - id: loopback-port-as-host
    registered: "http://127.0.0.1.example.net/callback"
    requested: "http://127.0.0.1:80.example.net/callback"
    matches: false
  - id: loopback-port-not-a-number
    registered: "http://127.0.0.1/callback"
    requested: "http://127.0.0.1:80@example.net:80/callback"
    matches: false
  - id: loopback-in-query
    registered: "https://app.example.com/callback?to=http://127.0.0.1/"
    requested: "https://app.example.com/callback?to=http://127.0.0.1:51004/"
    matches: false
