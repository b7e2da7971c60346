"""Imitates Microsoft Entra ID for an app on the platform "Mobile and desktop applications"."""

import re
from typing import Any

from flask import request
from werkzeug import Response

from .provider import Provider, Refused, own_address

entra = Provider(
    "11112222-bbbb-3333-cccc-4444dddd5555",
    lambda uri: re.fullmatch(r"http://localhost(:[0-9]+)?/callback", uri) is not None,
    methods=("S256", "plain"),
)
app = entra.make_app()


def error(name: str, number: int, text: str) -> tuple[dict[str, Any], int]:
    return {"error": name, "error_description": f"AADSTS{number}: {text}", "error_codes": [number]}, 400


@app.get("/<tenant>/v2.0/.well-known/openid-configuration")
def metadata(tenant: str) -> dict[str, str]:
    named = "{tenantid}" if tenant in ("common", "organizations") else tenant
    return {
        "issuer": f"{own_address()}/{named}/v2.0",
        "authorization_endpoint": f"{own_address()}/{tenant}/oauth2/v2.0/authorize",
        "token_endpoint": f"{own_address()}/{tenant}/oauth2/v2.0/token",
    }


@app.get("/<tenant>/oauth2/v2.0/authorize")
def authorize(tenant: str) -> Response:
    return entra.authorize()


@app.post("/<tenant>/oauth2/v2.0/token")
def token(tenant: str) -> dict[str, Any] | tuple[dict[str, Any], int]:
    if "Origin" in request.headers:
        text = "Cross-origin token redemption is permitted only for the 'Single-Page Application' client-type."
        return error("invalid_request", 9002326, text)
    scope = entra.redeem(request.form).get("scope", "")
    reply = {"access_token": entra.new_token("access"), "token_type": "Bearer", "expires_in": 3599}
    return reply | entra.optional_tokens(scope)


@app.errorhandler(Refused)
def refuse(refused: Refused) -> tuple[dict[str, Any], int]:
    if refused.problem == "verifier":
        return error("invalid_grant", 501481, "The Code_Verifier does not match the code_challenge.")
    return {"error": "invalid_client" if refused.problem == "client" else "invalid_grant"}, 400
