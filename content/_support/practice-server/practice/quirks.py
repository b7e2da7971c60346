"""Ways in which real providers depart from the standards or fail. Tests turn them on one by one."""

from urllib.parse import urlencode

from flask import Blueprint, Response, jsonify, request

from . import store

QUIRKS = {
    "allow-plain": "The plain method is accepted, and a missing method means plain.",
    "endpoint-query": "The authorization endpoint has a query of its own, which must be kept.",
    "error-with-200": "The token endpoint sends its errors with status 200.",
    "form-reply": "The token endpoint answers with a form, unless the request accepts JSON.",
    "ignore-pkce": "The challenge and the verifier are ignored.",
    "no-iss": "The callback has no iss, although the metadata promises it.",
    "no-iss-support": "The callback has no iss, and the metadata does not promise it.",
    "no-pkce-metadata": "The metadata does not list the challenge methods.",
    "no-rotation": "A refresh returns no new refresh token, and the old one stays valid.",
    "poll-status": "Polling in the device flow gets status 428 or 403 instead of 400.",
    "refuse-token": "Every token request gets invalid_grant.",
    "require-par": "An authorization request that was not pushed is refused.",
    "short-tokens": "Access tokens are said to last 5 seconds.",
    "slow-down": "The next poll in the device flow gets slow_down.",
    "token-outage": "The token endpoint answers with status 503 and a page of HTML.",
    "verification-url": "The device flow sends verification_url instead of verification_uri.",
    "wrong-iss": "The callback names another server in iss.",
    "wrong-issuer-metadata": "The metadata names another server as its issuer.",
    "wrong-nonce": "The ID token has another nonce.",
    "wrong-resource-metadata": "The metadata of /mcp names another resource.",
}
ANOTHER_SERVER = "https://other.example.net"
POLL_STATUS = {"authorization_pending": 428, "slow_down": 403, "access_denied": 403}

routes = Blueprint("quirks", __name__)


def on(name: str) -> bool:
    assert name in QUIRKS, name
    return name in store.quirks


@routes.post("/quirks")
def switch() -> tuple[str, int]:
    turn_on, turn_off = set(request.form.getlist("on")), set(request.form.getlist("off"))
    named = turn_on | turn_off
    if not named or not named <= QUIRKS.keys():
        return f"Send a form with on=NAME or off=NAME. The names are: {', '.join(QUIRKS)}.\n", 400
    store.quirks.update(turn_on)
    store.quirks.difference_update(turn_off)
    return "", 204


@routes.before_app_request
def refuse_early() -> tuple[Response | str, int] | None:
    if request.path == "/authorize" and on("endpoint-query") and request.args.getlist("tenant") != ["practice"]:
        return jsonify(error="invalid_request", error_description="The query must keep tenant=practice."), 400
    if request.path == "/token" and request.method == "POST":
        if on("token-outage"):
            return "<!doctype html><title>Service unavailable</title><h1>Service unavailable</h1>", 503
        if on("refuse-token"):
            return jsonify(error="invalid_grant", error_description="The grant was refused."), 400
    return None


@routes.after_app_request
def change_reply(response: Response) -> Response:
    if request.path not in ("/token", "/device_authorization") or not response.is_json:
        return response
    reply = response.get_json()
    if on("poll-status"):
        response.status_code = POLL_STATUS.get(reply.get("error"), response.status_code)
    if on("error-with-200"):
        response.status_code = 200
    if on("verification-url") and "verification_uri" in reply:
        reply["verification_url"] = reply.pop("verification_uri")
        del reply["verification_uri_complete"]
        response.set_data(jsonify(reply).get_data())
    if on("form-reply") and "application/json" not in request.headers.get("Accept", ""):
        response.set_data(urlencode(reply))
        response.content_type = "application/x-www-form-urlencoded"
    return response
