# A published P-256 public key and its JWK thumbprint (RFC 7638), by which DPoP binds a token to a key.
cases:
  - id: rfc9449
    source: RFC 9449, sections 4.1 and 6.1
    x: l8tFrhx-34tV3hRICRDY9zCkDlpBhF42UQUfWVAWBFs
    y: 9VE4jf_Ok_o64zbTTlcuNJajHmt6v9TDVrU0CdvGRDA
    thumbprint: 0ZcOCORZNYy-DWpqq30jZyJGHTN0d2HglBV3uiguA4I
