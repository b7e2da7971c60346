"""Keeps pushed authorization requests (RFC 9126). Authlib has none, so this code is the guide's own."""

import secrets
import time
from typing import Any

from authlib.oauth2.rfc6749 import InvalidRequestError
from flask import Request, request

from . import dpop, quirks, store

PUSHED_SECONDS = 60


def push(client_id: str) -> dict[str, Any]:
    """Stores the request, which the caller has validated, and returns the reply."""
    parameters = request.form.copy()
    if "request_uri" in parameters or parameters.get("client_id") != client_id:
        raise InvalidRequestError("A pushed request needs the client's own client_id, and no request_uri.")
    if (key := dpop.proven_key()) and parameters.setdefault("dpop_jkt", key) != key:
        raise InvalidRequestError("The dpop_jkt is not the key of the DPoP proof.")
    request_uri = f"urn:ietf:params:oauth:request_uri:{secrets.token_urlsafe(24)}"
    store.pushed_requests[request_uri] = store.PushedRequest(parameters, time.time() + PUSHED_SECONDS)
    return {"request_uri": request_uri, "expires_in": PUSHED_SECONDS}


def authorization_request() -> Any:
    """The request that request_uri stands for, or else the browser's own. A request_uri works once."""
    if "request_uri" not in request.args:
        if quirks.on("require-par"):
            raise InvalidRequestError("The request must be pushed first.")
        return request
    pushed = store.pushed_requests.pop(request.args["request_uri"], None)
    if not pushed or time.time() > pushed.expires_at or pushed.parameters["client_id"] != request.args.get("client_id"):
        raise InvalidRequestError("The request_uri is unknown, used, expired or another client's.")
    return Request.from_values(request.path, request.url_root, pushed.parameters)
