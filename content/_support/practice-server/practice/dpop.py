"""Ties tokens to a client's key with DPoP (RFC 9449), and hands out the nonces that proofs must carry."""

import secrets
import time

from authlib.oauth2 import OAuth2Error
from flask import Blueprint, Response, g, request

from . import store
from .dpop_proof import BadProof, check_proof

routes = Blueprint("dpop", __name__)


def current_nonce() -> str:
    """The authorization server and the API each have their own nonce, as separate servers would."""
    party = "server" if request.path in ("/token", "/par") else "api"
    return store.dpop_nonces.setdefault(party, secrets.token_urlsafe(16))


def proven_key(access_token: str | None = None) -> str | None:
    """The thumbprint of the key that signed this request's proof, or None if it has no proof."""
    if "DPoP" not in request.headers:
        return None
    if "dpop_key" not in g:
        proof, seen = request.headers["DPoP"], store.dpop_proofs_seen
        try:
            key, nonce = check_proof(proof, request.method, request.base_url, time.time(), seen, access_token)
        except BadProof as problem:
            raise OAuth2Error(str(problem), error="invalid_dpop_proof") from problem
        if nonce != current_nonce():
            raise OAuth2Error("Put the value of DPoP-Nonce in the proof.", error="use_dpop_nonce")
        g.dpop_key = key
    return str(g.dpop_key)


def require_key(bound_key: str | None) -> None:
    """Refuses a token request for a code or refresh token that is tied to another key."""
    key = proven_key()
    if bound_key is not None and key != bound_key:
        raise OAuth2Error("The grant needs a DPoP proof from the key that it is bound to.", error="invalid_grant")


@routes.after_app_request
def send_nonce(response: Response) -> Response:
    if "DPoP" in request.headers:
        response.headers["DPoP-Nonce"] = current_nonce()
    return response
