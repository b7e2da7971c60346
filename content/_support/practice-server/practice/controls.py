"""Endpoints that no real server has. They let a test start over, skip ahead in time, and see what was sent."""

from typing import Any

from flask import Blueprint, request

from . import store, tokens
from .exam import routes as exam

routes = Blueprint("controls", __name__)


@routes.post("/reset")
def reset() -> tuple[str, int]:
    store.forget_everything()
    exam.abandon()
    return "", 204


@routes.post("/expire")
def expire() -> tuple[str, int]:
    kinds: dict[str, dict[str, Any]] = {"code": store.codes, "request_uri": store.pushed_requests, **store.tokens}
    what = request.form.get("what", "")
    if what == "dpop_nonce":
        store.dpop_nonces.clear()
    elif what == "device_code":
        for device in store.devices.values():
            device["expires_at"] = 1
    elif what in kinds:
        for record in kinds[what].values():
            record.expires_at = 1
    else:
        return f"Send a form with what=KIND. The kinds are: {', '.join(kinds)}, device_code, dpop_nonce.\n", 400
    return "", 204


@routes.post("/sign")
def sign() -> str:
    """Signs any claims with the server's key, so that a test can make a token with one thing wrong."""
    wanted = request.get_json(force=True)
    return tokens.sign(wanted.get("header", {}), wanted["claims"])


@routes.get("/requests")
def requests_seen() -> list[dict[str, Any]]:
    return store.requests_seen


@routes.before_app_request
def record_request() -> None:
    if request.blueprint not in ("controls", "quirks", "exam") and request.method != "OPTIONS":
        headers = {name.lower(): value for name, value in request.headers}
        sent = {"query": request.args.to_dict(), "form": request.form.to_dict(), "headers": headers}
        store.requests_seen.append({"method": request.method, "path": request.path, **sent})
