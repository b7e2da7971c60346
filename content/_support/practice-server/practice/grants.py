"""Gives Authlib's authorization code grant and refresh grant their storage."""

import time
from typing import Any

from authlib.oauth2 import rfc6749, rfc7636, rfc9207

from . import dpop, quirks, resources, store
from .clients import AUTH_METHODS, Client
from .store import Code, SignIn, Token, issuer

CODE_SECONDS = 300


def use_once(grant: Code | Token, problem: str) -> None:
    """Runs after every other check, so a leaked code without its verifier cannot sign the user out."""
    if grant.used:
        grant.sign_in.revoked = True
        raise rfc6749.InvalidGrantError(problem)
    grant.used = True


class CodeGrant(rfc6749.AuthorizationCodeGrant[Client, str, Code]):
    TOKEN_ENDPOINT_AUTH_METHODS = AUTH_METHODS

    def validate_authorization_request_payload(self, redirect_uri: str) -> None:
        super().validate_authorization_request_payload(redirect_uri)
        self.resources = resources.requested(self.request, resources.known())

    def save_authorization_code(self, code: str, request: Any) -> None:
        sent = request.payload.data
        store.codes[code] = Code(
            client_id=request.client.client_id,
            redirect_uri=sent["redirect_uri"],
            scope=request.scope,
            sign_in=SignIn(request.user, self.resources),
            code_challenge=sent.get("code_challenge"),
            code_challenge_method=sent.get("code_challenge_method"),
            nonce=sent.get("nonce"),
            dpop_key=sent.get("dpop_jkt"),
            expires_at=time.time() + CODE_SECONDS,
        )

    def query_authorization_code(self, code: str, client: Client) -> Code | None:
        found = store.codes.get(code)
        if found is None or found.client_id != client.client_id or time.time() > found.expires_at:
            return None
        dpop.require_key(found.dpop_key)
        return found

    def delete_authorization_code(self, authorization_code: Code) -> None:
        use_once(authorization_code, "The code was already used.")

    def authenticate_user(self, authorization_code: Code) -> str:
        return authorization_code.sign_in.user

    def should_issue_refresh_token(self, client: Client, authorization_code: Code) -> bool:
        return "offline_access" in authorization_code.scope.split() or not client.needs_offline_access


class RefreshGrant(rfc6749.RefreshTokenGrant[Client, str, Token]):
    TOKEN_ENDPOINT_AUTH_METHODS = AUTH_METHODS

    def __init__(self, request: Any, server: Any) -> None:
        super().__init__(request, server)
        self.INCLUDE_NEW_REFRESH_TOKEN = not quirks.on("no-rotation")

    def authenticate_refresh_token(self, refresh_token: str) -> Token | None:
        found = store.tokens["refresh_token"].get(refresh_token)
        if found is None or found.is_revoked() or found.is_expired():
            return None
        dpop.require_key(found.dpop_key)
        return found

    def revoke_old_credential(self, refresh_token: Token) -> None:
        if self.INCLUDE_NEW_REFRESH_TOKEN or refresh_token.used:
            use_once(refresh_token, "The refresh token was already used.")

    def authenticate_user(self, refresh_token: Token) -> str:
        return refresh_token.sign_in.user


class PKCE(rfc7636.CodeChallenge):
    def validate_code_challenge(self, grant: Any, redirect_uri: str) -> None:
        self.SUPPORTED_CODE_CHALLENGE_METHOD = challenge_methods()
        if not quirks.on("ignore-pkce"):
            super().validate_code_challenge(grant, redirect_uri)

    def validate_code_verifier(self, grant: Any, result: object) -> None:
        if not quirks.on("ignore-pkce"):
            super().validate_code_verifier(grant, result)


def challenge_methods() -> list[str]:
    return ["plain", "S256"] if quirks.on("allow-plain") else ["S256"]


class IssuerInCallback(rfc9207.IssuerParameter):
    def get_issuer(self) -> str | None:
        if quirks.on("no-iss") or quirks.on("no-iss-support"):
            return None
        return quirks.ANOTHER_SERVER if quirks.on("wrong-iss") else issuer()
