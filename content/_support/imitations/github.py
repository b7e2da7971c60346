"""Imitates GitHub's OAuth apps: a secret is required, replies are forms, and errors have status 200."""

from typing import Any
from urllib.parse import urlencode

from flask import jsonify, request
from werkzeug import Response

from .provider import Provider, Refused, own_address

ERRORS = {
    "client": ("incorrect_client_credentials", "The client_id and/or client_secret passed are incorrect."),
    "redirect_uri": ("redirect_uri_mismatch", "The redirect_uri MUST match the registered callback URL."),
}
BAD_CODE = ("bad_verification_code", "The code passed is incorrect or expired.")

github = Provider("Ov23liExampleClient1", lambda uri: uri == "https://app.example.com/callback")
app = github.make_app()


def reply(**fields: str | int) -> Response:
    if "application/json" in request.headers.get("Accept", ""):
        return jsonify(fields)
    return Response(urlencode(fields), content_type="application/x-www-form-urlencoded")


@app.get("/login/oauth/authorize")
def authorize() -> Response:
    return github.authorize(iss=f"{own_address()}/login/oauth")


@app.post("/login/oauth/access_token")
def token() -> Response:
    if request.form.get("client_secret") != "example-client-secret":
        raise Refused("client")
    asked = github.redeem({"grant_type": "authorization_code"} | request.form.to_dict())
    scopes = asked.get("scope", "").split()
    expiry = {"expires_in": 28800} if "offline_access" in scopes else {}
    granted = ",".join(scope for scope in scopes if scope != "offline_access")
    return reply(access_token=github.new_token("access", "gho_"), scope=granted, token_type="bearer", **expiry)


@app.get("/user")
def user() -> dict[str, Any]:
    github.require_access_token()
    return {"login": "alice", "id": 4815162}


@app.errorhandler(Refused)
def refuse(refused: Refused) -> Response:
    error, description = ERRORS.get(refused.problem, BAD_CODE)
    return reply(error=error, error_description=description)
