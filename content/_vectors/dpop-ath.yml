# A published access token and its hash, which a DPoP proof carries as "ath".
cases:
  - id: rfc9449
    source: RFC 9449, section 7.1
    token: Kz~8mXK1EalYznwH-LC-1fBAo.4Ljp~zsPE_NeO.gxU
    ath: fUHyO2r2Z3DZ53EsNrWBb0xWXoaNy59IiKCAqksmQEo
