"""Makes tokens, and lets clients revoke them and ask about them."""

import math
import secrets
import time
from typing import Any

from authlib.oauth2 import rfc7009, rfc7662
from joserfc import jwt
from joserfc.jwk import RSAKey

from . import dpop, quirks, resources, store
from .clients import Client
from .store import SignIn, Token, issuer

TOKEN_SECONDS = 3600
KEY = RSAKey.generate_key(2048, {"use": "sig", "alg": "RS256"}, auto_kid=True)


def sign(header: dict[str, Any], claims: dict[str, Any]) -> str:
    return jwt.encode({"alg": "RS256", "kid": KEY.kid} | header, claims, KEY, default_type=None)


def sign_in_of(request: Any) -> SignIn:
    parent = request.authorization_code or request.refresh_token
    return parent.sign_in if parent else SignIn(request.user, [issuer()])


def describe(token: Token) -> dict[str, Any]:
    claims = {"iss": issuer(), "aud": token.audience, "sub": token.sign_in.user}
    binding = {"cnf": {"jkt": token.dpop_key}} if token.dpop_key else {}
    return claims | {"client_id": token.client_id, "scope": token.scope} | binding


def issue_tokens(
    client: Client, scope: str | None, include_refresh_token: bool, request: Any, **_: Any
) -> dict[str, Any]:
    """Makes the reply to a token request, and stores its tokens."""
    now, sign_in, key = int(time.time()), sign_in_of(request), dpop.proven_key()
    audience = resources.audience(request, sign_in.resources)
    access = Token(client.client_id, scope or "", sign_in, audience, key, now + TOKEN_SECONDS)
    unique = {"iat": now, "exp": access.expires_at, "jti": secrets.token_urlsafe()}
    reply: dict[str, Any] = {
        "access_token": sign({"typ": "at+jwt"}, describe(access) | unique),
        "token_type": "DPoP" if key else "Bearer",
        "expires_in": 5 if quirks.on("short-tokens") else TOKEN_SECONDS,
    }
    store.tokens["access_token"][reply["access_token"]] = access
    if include_refresh_token:
        # A refresh token keeps its whole scope (RFC 6749 section 6). Only a public client's is tied to the key.
        whole_scope = request.refresh_token.scope if request.refresh_token else access.scope
        refresh = Token(client.client_id, whole_scope, sign_in, audience, None if client.secret else key, math.inf)
        reply["refresh_token"] = secrets.token_urlsafe(32)
        store.tokens["refresh_token"][reply["refresh_token"]] = refresh
    return reply | ({"scope": scope} if scope else {})


class Revocation(rfc7009.RevocationEndpoint[Client, str, Token]):
    def query_token(self, token_string: str, token_type_hint: str) -> Token | None:
        return store.tokens[token_type_hint].get(token_string)

    def revoke_token(self, token: Token, request: Any) -> None:
        token.sign_in.revoked = True


class Introspection(rfc7662.IntrospectionEndpoint[Client, str, Token]):
    def query_token(self, token_string: str, token_type_hint: str) -> Token | None:
        return store.tokens[token_type_hint].get(token_string)

    def check_permission(self, token: Token, client: Client, request: Any) -> bool:
        return True

    def introspect_token(self, token: Token) -> dict[str, Any]:
        return describe(token) | {"token_type": "DPoP" if token.dpop_key else "Bearer"}

    def introspect_refresh_token(self, token: Token) -> dict[str, Any]:
        """A refresh token is not for any API, so it has no audience."""
        return {name: value for name, value in describe(token).items() if name != "aud"}
