"""Imitates the first version of Simkl's API."""

from typing import Any

from flask import abort, request
from werkzeug import Response

from .provider import Provider, Refused

simkl = Provider(
    "7c1e5f0a9b3d4e62",
    lambda uri: uri in ("com.example.app:/callback", "https://app.example.com/callback"),
    methods=("S256", "plain"),
    default_method="S256",
    same_redirect_uri=False,
)
app = simkl.make_app()


@app.get("/oauth/authorize")
def authorize() -> Response:
    return simkl.authorize()


@app.post("/oauth/token")
def token() -> dict[str, Any]:
    simkl.redeem(request.get_json() if request.is_json else request.form)
    return {"access_token": simkl.new_token("access"), "token_type": "bearer"}


@app.get("/sync/activities")
def activities() -> dict[str, Any]:
    if request.args.get("client_id") != simkl.client_id or not {"app-name", "app-version"} <= request.args.keys():
        abort(400)
    simkl.require_access_token()
    return {}


@app.errorhandler(Refused)
def refuse(refused: Refused) -> tuple[dict[str, str], int]:
    if refused.problem == "verifier":
        return {"error": "secret_error", "message": "PKCE verification failed"}, 401
    return {"error": "invalid_grant"}, 400
