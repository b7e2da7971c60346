"""Checks one DPoP proof, as RFC 9449 section 4.3 lists. Authlib has no DPoP, so this code is the guide's own."""

import base64
import hashlib
import json
from typing import Any

from joserfc import jws
from joserfc.errors import JoseError
from joserfc.jwk import ECKey

MAX_AGE_SECONDS = 60


class BadProof(Exception):
    pass


def require(condition: object, problem: str) -> None:
    if not condition:
        raise BadProof(problem)


def token_hash(access_token: str) -> str:
    digest = hashlib.sha256(access_token.encode()).digest()
    return base64.urlsafe_b64encode(digest).rstrip(b"=").decode()


def read_proof(proof: str) -> tuple[str, dict[str, Any]]:
    """Verifies the signature. Returns the thumbprint of the key, and the claims."""
    try:
        header = jws.extract_compact(proof.encode()).headers()
        require(header["typ"] == "dpop+jwt", "The typ is not dpop+jwt.")
        key = ECKey.import_key({**header["jwk"]})
        require(not key.is_private, "The jwk holds a private key.")
        signed = jws.deserialize_compact(proof, key, algorithms=["ES256"])
        return key.thumbprint(), {**json.loads(signed.payload)}
    except (JoseError, KeyError, TypeError, ValueError) as error:
        raise BadProof("The proof is not a JWT signed with ES256 by its jwk.") from error


def check_proof(
    proof: str, method: str, url: str, now: float, seen: set[str], access_token: str | None = None
) -> tuple[str, str | None]:
    """Returns the thumbprint of the key that made the proof, and the proof's nonce."""
    thumbprint, claims = read_proof(proof)
    issued_at, proof_id = claims.get("iat"), claims.get("jti")
    require(claims.get("htm") == method, "The htm is not this request's method.")
    require(claims.get("htu") == url, "The htu is not this request's URL without its query.")
    recent = isinstance(issued_at, int | float) and now - MAX_AGE_SECONDS <= issued_at <= now + MAX_AGE_SECONDS
    require(recent, "The iat is missing or not recent.")
    if access_token is not None:
        require(claims.get("ath") == token_hash(access_token), "The ath is not the access token's hash.")
    require(isinstance(proof_id, str) and proof_id, "The jti is missing.")
    use = f"{url} {proof_id}"
    require(use not in seen, "The jti was used before.")
    seen.add(use)
    return thumbprint, claims.get("nonce")
