"""Imitates Okta's default authorization server, whose issuer has a path."""

from typing import Any

from flask import request
from werkzeug import Response

from .provider import Provider, Refused, own_address

ERRORS = {
    "verifier": "PKCE verification failed.",
    "code": "The authorization code is invalid or has expired.",
}

okta = Provider("0oa1exampleClientId7", lambda uri: uri == "com.example.app:/callback")
app = okta.make_app()


@app.get("/oauth2/default/.well-known/openid-configuration")
def metadata() -> dict[str, Any]:
    issuer = f"{own_address()}/oauth2/default"
    return {
        "issuer": issuer,
        "authorization_endpoint": f"{issuer}/v1/authorize",
        "token_endpoint": f"{issuer}/v1/token",
        "code_challenge_methods_supported": ["S256"],
    }


@app.get("/oauth2/default/v1/authorize")
def authorize() -> Response:
    return okta.authorize()


@app.post("/oauth2/default/v1/token")
def token() -> dict[str, Any]:
    scope = okta.redeem(request.form).get("scope", "")
    reply = {"access_token": okta.new_token("access"), "token_type": "Bearer", "expires_in": 3600, "scope": scope}
    return reply | okta.optional_tokens(scope)


@app.errorhandler(Refused)
def refuse(refused: Refused) -> tuple[dict[str, str], int]:
    error = "invalid_client" if refused.problem == "client" else "invalid_grant"
    return {"error": error, "error_description": ERRORS.get(refused.problem, f"Wrong {refused.problem}.")}, 400
