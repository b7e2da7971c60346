"""Things to call with an access token: an API, the user's profile, and a stand-in for an MCP server."""

from typing import Any, NoReturn

from authlib.oauth2 import OAuth2Error
from flask import Blueprint, abort, jsonify, request

from . import dpop, quirks, store
from .openid import user_info
from .store import Token, issuer

routes = Blueprint("api", __name__)


def refuse(status: int, scheme: str, **details: str) -> NoReturn:
    response = jsonify({name: value for name, value in details.items() if name.startswith("error")})
    if scheme == "DPoP":
        details["algs"] = "ES256"
    challenge = ", ".join(f'{name}="{value}"' for name, value in details.items())
    response.status_code = status
    response.headers["WWW-Authenticate"] = f"{scheme} {challenge}".strip()
    abort(response)


def require_token(audience: str, scope: str | None = None, **hints: str) -> Token:
    sent_scheme, _, value = request.headers.get("Authorization", "").partition(" ")
    scheme = {"bearer": "Bearer", "dpop": "DPoP"}.get(sent_scheme.lower())
    if scope:
        hints["scope"] = scope
    if scheme is None:
        refuse(401, "Bearer", **hints)
    token = store.tokens["access_token"].get(value)
    if token is None or token.is_expired() or token.is_revoked() or token.audience != audience:
        refuse(401, scheme, error="invalid_token", **hints)
    try:
        key = dpop.proven_key(value) if scheme == "DPoP" else None
    except OAuth2Error as error:
        refuse(401, scheme, error=str(error.error), error_description=error.description, **hints)
    if key != token.dpop_key or (scheme == "DPoP" and key is None):
        refuse(401, scheme, error="invalid_token", **hints)
    if scope and scope not in token.scope.split():
        refuse(403, scheme, error="insufficient_scope", **hints)
    return token


@routes.route("/api/me", methods=["GET", "POST"])
def me() -> dict[str, str]:
    return {"user": require_token(issuer()).sign_in.user}


@routes.route("/userinfo", methods=["GET", "POST"])
def userinfo() -> dict[str, Any]:
    token = require_token(issuer(), "openid")
    return user_info(token.sign_in.user, token.scope)


@routes.get("/.well-known/oauth-protected-resource/mcp")
def mcp_metadata() -> dict[str, Any]:
    return {
        "resource": f"{quirks.ANOTHER_SERVER if quirks.on('wrong-resource-metadata') else issuer()}/mcp",
        "authorization_servers": [issuer()],
        "scopes_supported": ["mcp:tools"],
        "bearer_methods_supported": ["header"],
    }


@routes.post("/mcp")
def mcp() -> dict[str, Any]:
    """Is protected as an MCP server is, but answers only two of MCP's methods."""
    metadata = f"{issuer()}/.well-known/oauth-protected-resource/mcp"
    user = require_token(f"{issuer()}/mcp", "mcp:tools", resource_metadata=metadata).sign_in.user
    message = request.get_json()
    if not isinstance(message, dict):
        abort(400)
    answers: dict[str, dict[str, Any]] = {
        "tools/list": {"result": {"tools": [{"name": "whoami", "inputSchema": {"type": "object"}}]}},
        "tools/call": {"result": {"content": [{"type": "text", "text": user}]}},
    }
    unknown = {"error": {"code": -32601, "message": "Method not found"}}
    return {"jsonrpc": "2.0", "id": message.get("id"), **answers.get(str(message.get("method")), unknown)}
