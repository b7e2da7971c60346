# A published access token, and the at_hash claim of an ID token that was issued with it and signed with RS256.
cases:
  - id: oidc-core
    source: OpenID Connect Core 1.0, appendix A.3
    access_token: jHkWEdUXMU1BwAsC4vtUsZwnNvTIxEl0z9K3vx5KF0Y
    at_hash: 77QmUPtjPfzWtF2AnpK9RQ
