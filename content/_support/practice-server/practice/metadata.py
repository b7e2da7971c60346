"""What the server publishes about itself: its metadata (RFC 8414 and OpenID Connect Discovery) and its keys."""

from typing import Any

from flask import Blueprint

from . import quirks
from .clients import AUTH_METHODS
from .device import DeviceGrant
from .endpoints import SCOPES
from .grants import CodeGrant, RefreshGrant, challenge_methods
from .store import issuer
from .tokens import KEY

routes = Blueprint("metadata", __name__)


@routes.get("/.well-known/oauth-authorization-server")
@routes.get("/.well-known/openid-configuration")
def metadata() -> dict[str, Any]:
    base = issuer()
    document = {
        "issuer": quirks.ANOTHER_SERVER if quirks.on("wrong-issuer-metadata") else base,
        "authorization_endpoint": f"{base}/authorize" + ("?tenant=practice" if quirks.on("endpoint-query") else ""),
        "token_endpoint": f"{base}/token",
        "device_authorization_endpoint": f"{base}/device_authorization",
        "pushed_authorization_request_endpoint": f"{base}/par",
        "revocation_endpoint": f"{base}/revoke",
        "introspection_endpoint": f"{base}/introspect",
        "userinfo_endpoint": f"{base}/userinfo",
        "end_session_endpoint": f"{base}/end_session",
        "jwks_uri": f"{base}/jwks",
        "scopes_supported": SCOPES,
        "response_types_supported": ["code"],
        "grant_types_supported": [grant.GRANT_TYPE for grant in (CodeGrant, RefreshGrant, DeviceGrant)],
        "token_endpoint_auth_methods_supported": AUTH_METHODS,
        "subject_types_supported": ["public"],
        "id_token_signing_alg_values_supported": ["RS256"],
        "dpop_signing_alg_values_supported": ["ES256"],
        "require_pushed_authorization_requests": quirks.on("require-par"),
    }
    if not quirks.on("no-pkce-metadata"):
        document["code_challenge_methods_supported"] = challenge_methods()
    if not quirks.on("no-iss-support"):
        document["authorization_response_iss_parameter_supported"] = True
    return document


@routes.get("/jwks")
def public_keys() -> dict[str, Any]:
    return {"keys": [KEY.as_dict(private=False)]}
