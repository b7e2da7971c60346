"""OpenID Connect: ID tokens, and signing out."""

from typing import Any

from authlib.oidc.core import OpenIDCode, UserInfo
from authlib.oidc.rpinitiated import EndSessionEndpoint

from . import quirks, store
from .clients import SIGNED_OUT_URIS, Client, without_loopback_port
from .store import Code


def user_info(user: str, scope: str) -> UserInfo:
    claims = UserInfo(sub=user)
    if "profile" in scope.split():
        claims["name"] = user.title()
    if "email" in scope.split():
        claims.update(email=f"{user}@example.com", email_verified=True)
    return claims


class IDToken(OpenIDCode[Client, str, Code]):
    def exists_nonce(self, nonce: str, request: Any) -> bool:
        """Checking the nonce is the client's job, and a test of that check must be able to repeat one."""
        return False

    def get_client_claims(self, client: Client) -> dict[str, Any]:
        return {"iss": store.issuer()}

    def get_authorization_code_claims(self, authorization_code: Code) -> dict[str, Any]:
        claims = super().get_authorization_code_claims(authorization_code)
        return claims | ({"nonce": "another-nonce"} if quirks.on("wrong-nonce") else {})

    def generate_user_info(self, user: str, scope: str, claims: dict[str, Any] | None) -> UserInfo:
        return user_info(user, scope)


class EndSession(EndSessionEndpoint[Client, str]):
    def _is_valid_post_logout_redirect_uri(self, client: Client, post_logout_redirect_uri: str) -> bool:
        return without_loopback_port(post_logout_redirect_uri) in SIGNED_OUT_URIS

    def end_session(self, end_session_request: Any) -> None:
        """This server sets no cookie, so it has no session to end. Tokens stay valid until they are revoked."""
