"""Imitates an Amazon Cognito user pool, whose access tokens are JWTs with neither a typ nor an aud."""

import time
import uuid
from typing import Any

from flask import abort, redirect, request
from joserfc import jwt
from joserfc.jwk import RSAKey
from werkzeug import Response

from .provider import Provider, Refused, own_address

POOL = "us-east-1_EXAMPLE"
SCOPES = {"openid", "email", "phone", "profile", "aws.cognito.signin.user.admin"}
KEY = RSAKey.generate_key(2048, {"use": "sig", "alg": "RS256"}, auto_kid=True)

cognito = Provider(
    "1example23456789", lambda uri: uri == "https://app.example.com/callback", make_code=lambda: str(uuid.uuid4())
)
app = cognito.make_app()


def sign(**claims: Any) -> str:
    """A claim that is None is left out."""
    now = int(time.time())
    usual = {"iss": f"{own_address()}/{POOL}", "sub": "alice", "iat": now, "exp": now + 3600, "jti": str(uuid.uuid4())}
    claims = usual | claims
    present = {name: value for name, value in claims.items() if value is not None}
    return jwt.encode({"alg": "RS256", "kid": KEY.kid}, present, KEY, default_type=None)


@app.get(f"/{POOL}/.well-known/openid-configuration")
def metadata() -> dict[str, str]:
    return {
        "issuer": f"{own_address()}/{POOL}",
        "jwks_uri": f"{own_address()}/{POOL}/.well-known/jwks.json",
        "authorization_endpoint": f"{own_address()}/oauth2/authorize",
        "token_endpoint": f"{own_address()}/oauth2/token",
    }


@app.get(f"/{POOL}/.well-known/jwks.json")
def public_keys() -> dict[str, Any]:
    return {"keys": [KEY.as_dict(private=False)]}


@app.get("/oauth2/authorize")
def authorize() -> Response:
    if not set(request.args.get("scope", "").split()) <= SCOPES:
        abort(400, "invalid_scope")
    return cognito.authorize()


@app.post("/oauth2/token")
def token() -> dict[str, Any]:
    reply: dict[str, Any] = {"token_type": "Bearer", "expires_in": 3600}
    if request.form.get("grant_type") == "refresh_token":
        cognito.require_refresh_token(request.form)
    else:
        cognito.redeem(request.form)
        reply["refresh_token"] = cognito.new_token("refresh")
    reply["access_token"] = sign(token_use="access", client_id=cognito.client_id)
    reply["id_token"] = sign(token_use="id", aud=cognito.client_id)
    return reply


@app.get("/logout")
def logout() -> Response:
    if request.args.to_dict() != {"client_id": cognito.client_id, "logout_uri": "https://app.example.com/"}:
        abort(400)
    return redirect(request.args["logout_uri"])


@app.post("/sign")
def sign_for_a_test() -> str:
    """Cognito has no such endpoint. It lets a test make a token with one thing wrong."""
    return sign(**request.get_json(force=True))


@app.errorhandler(Refused)
def refuse(refused: Refused) -> tuple[dict[str, str], int]:
    return {"error": "invalid_client" if refused.problem == "client" else "invalid_grant"}, 400
