"""Imitates Google for a client of the type Desktop app."""

import re
from typing import Any

from flask import request
from werkzeug import Response

from .provider import Provider, Refused, own_address

google = Provider(
    "1234567890-example.apps.googleusercontent.com",
    lambda uri: re.fullmatch(r"http://127\.0\.0\.1:[0-9]+(/\w*)?", uri) is not None,
    methods=("S256", "plain"),
)
app = google.make_app()


@app.get("/.well-known/openid-configuration")
def metadata() -> dict[str, str]:
    base = own_address()
    return {"issuer": base, "authorization_endpoint": f"{base}/o/oauth2/v2/auth", "token_endpoint": f"{base}/token"}


@app.get("/o/oauth2/v2/auth")
def authorize() -> Response:
    return google.authorize(iss=own_address())


@app.post("/token")
def token() -> dict[str, Any] | tuple[dict[str, str], int]:
    form = request.form.to_dict()
    if basic := request.authorization:
        form |= {"client_id": basic.username or "", "client_secret": basic.password or ""}
    if "client_secret" not in form:
        return {"error": "invalid_request", "error_description": "client_secret is missing."}, 400
    if form["client_secret"] != "example-client-secret":
        raise Refused("client")
    if form.get("grant_type") == "refresh_token":
        google.require_refresh_token(form)
        more = {}
    else:
        more = google.optional_tokens(google.redeem(form).get("scope", "") + " offline_access")
    return {"access_token": google.new_token("access", "ya29."), "token_type": "Bearer", "expires_in": 3599} | more


@app.errorhandler(Refused)
def refuse(refused: Refused) -> tuple[dict[str, str], int]:
    return ({"error": "invalid_client"}, 401) if refused.problem == "client" else ({"error": "invalid_grant"}, 400)
