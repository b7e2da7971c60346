"""The exam for code that checks tokens: lists of tokens, each with what is wrong with it and whether it is valid."""

import base64
import hashlib
import hmac
import json
import secrets
import time
from collections.abc import Iterator
from datetime import datetime
from functools import cache
from typing import Any

from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import padding
from flask import Blueprint, abort, request
from joserfc.jwk import RSAKey

from ..store import issuer
from ..tokens import KEY
from .near_misses import near_misses

SCOPE = "profile"
Fields = dict[str, Any]
# What is special about a token, the changes that make it so, and the status that an API must answer it with.
Change = tuple[str, Fields, int]

routes = Blueprint("token_exam", __name__)
introspected: dict[str, Fields] = {}


def all_near_misses(value: str) -> dict[str, str | None]:
    """Adds the ones that matter on a server, which may trim, decode or search for a value before it compares it."""
    misses = near_misses(value) | {
        "only its first half": value[: len(value) // 2],
        "different in its first character": ("b" if value.startswith("a") else "a") + value[1:],
        "longer at the start": "x" + value,
        "followed by a space": value + " ",
        "followed by a line break": value + "\n",
        "followed by padding": value + "=",
        "followed by a letter that is not ASCII": value + "é",
        "followed by a query": value + "?x=1",
        "followed by a fragment": value + "#x",
        "in capitals": value.upper(),
        "in small letters": value.lower(),
        "a wildcard": "*",
        "a wildcard of SQL": "%",
    }
    return {about: miss for about, miss in misses.items() if miss != value}


def base64url(data: bytes) -> str:
    return base64.urlsafe_b64encode(data).rstrip(b"=").decode()


def present(fields: Fields) -> Fields:
    return {name: value for name, value in fields.items() if value is not None}


@cache
def other_key() -> RSAKey:
    return RSAKey.generate_key(2048, {"use": "sig", "alg": "RS256", "kid": "other"})


def other_certificate() -> str:
    key: Any = other_key().private_key
    name = x509.Name.from_rfc4514_string("CN=other")
    start, end = (datetime.fromisoformat(f"{year}-01-01T00:00+00:00") for year in (2020, 2120))
    certificate = x509.CertificateBuilder(name, name, key.public_key(), 1, start, end).sign(key, hashes.SHA256())
    return base64.b64encode(certificate.public_bytes(serialization.Encoding.DER)).decode()


def sign(header: Fields, claims: Fields, key: RSAKey = KEY) -> str:
    """Signs by hand, because a JWT library refuses to make most of these tokens."""
    text = ".".join(base64url(json.dumps(present(part)).encode()) for part in (header, claims)).encode()
    private: Any = key.private_key
    match header["alg"]:
        case "RS256":
            signature = private.sign(text, padding.PKCS1v15(), hashes.SHA256())
        case "RS512":
            signature = private.sign(text, padding.PKCS1v15(), hashes.SHA512())
        case "PS256":
            signature = private.sign(text, padding.PSS(padding.MGF1(hashes.SHA256()), 32), hashes.SHA256())
        case "HS256":
            signature = hmac.digest(key.as_pem(private=False), text, "sha256")
        case _:
            signature = b""
    return f"{text.decode()}.{base64url(signature)}"


def wrong(name: str, right: str, may_be_missing: bool = False) -> Iterator[Change]:
    for about, miss in all_near_misses(right).items():
        yield f"{name} is {about}", {name: miss}, 200 if miss is None and may_be_missing else 401


def wrong_scopes(status: int) -> Iterator[Change]:
    yield "scope has only the one that is needed", {"scope": SCOPE}, 200
    for about, miss in (all_near_misses(SCOPE) | {"a narrower one": f"{SCOPE}:read", "another": "email"}).items():
        if SCOPE not in (miss or "").split():
            yield f"scope is {about}", {"scope": miss}, status


def wrong_audiences(audience: str, may_be_shared: bool) -> Iterator[Change]:
    yield from wrong("aud", audience)
    yield "aud is a list of one", {"aud": [audience]}, 200
    yield "aud also names someone else", {"aud": [audience, "other"]}, 200 if may_be_shared else 401
    yield "aud names someone else first", {"aud": ["other", audience]}, 200 if may_be_shared else 401
    yield "aud is an empty list", {"aud": []}, 401
    yield "aud is a list of near misses", {"aud": [audience + "x", audience[:-1]]}, 401


def bound_to_keys() -> Iterator[Change]:
    yield "it is bound to a DPoP key", {"cnf": {"jkt": "a-key"}}, 401
    yield "it is bound to a certificate", {"cnf": {"x5t#S256": "a-certificate"}}, 401


def usual_changes(now: int) -> Iterator[Change]:
    yield "nothing is wrong", {}, 200
    yield "the provider's clock is 10 seconds ahead", {"iat": now + 10, "nbf": now + 10}, 200
    yield from wrong("iss", issuer())
    yield "it expired 90 seconds ago", {"iat": now - 600, "exp": now - 90}, 401
    yield "exp is missing", {"exp": None}, 401
    yield "exp is zero", {"exp": 0}, 401
    yield "exp is not a number", {"exp": "never"}, 401
    yield "nbf is three minutes away", {"nbf": now + 180}, 401
    yield "sub is missing", {"sub": None}, 401
    yield "sub is empty", {"sub": ""}, 401


def forgeries(header: Fields, claims: Fields) -> Iterator[tuple[str, str]]:
    for algorithm in ["none", "None", "RS512", "PS256"]:
        yield f"alg is {algorithm}", sign(header | {"alg": algorithm}, claims)
    yield "alg is HS256, with the public key as the secret", sign(header | {"alg": "HS256"}, claims)
    for about, miss in all_near_misses(header["kid"]).items():
        if miss is not None:  # A provider with one key may leave it out.
            yield f"kid is {about}", sign(header | {"kid": miss}, claims)
    yield "crit names an unknown extension", sign(header | {"crit": ["unknown"], "unknown": True}, claims)

    other, elsewhere = other_key(), f"{issuer()}/exam/other"
    offers: Fields = {"jwk": other.as_dict(private=False), "jku": f"{elsewhere}/jwks", "x5c": [other_certificate()]}
    for which, kid in [("the provider's", KEY.kid), ("its own", other.kid), ("no", None)]:
        about = f"another key signed it, with {which} kid"
        yield about, sign(header | {"kid": kid}, claims, other)
        for name, offer in offers.items():
            yield f"{about}, and {name} offers that key", sign(header | {"kid": kid, name: offer}, claims, other)
    yield "another issuer signed it", sign(header | {"kid": other.kid}, claims | {"iss": elsewhere}, other)

    text, _, signature = sign(header, claims).rpartition(".")
    altered = sign(header, claims | {"sub": "mallory"}).rpartition(".")[0]
    yield "sub was changed after signing", f"{altered}.{signature}"
    yield "the signature is empty", f"{text}."
    yield "the signature is missing", text
    yield "the signature is cut short", f"{text}.{signature[:-6]}"
    yield "it is not a JWT", "not.a.token"
    yield "it is empty", ""


def entry(about: str, token: str, status: int) -> Fields:
    sent = {"authorization": f"Bearer {token}", "query": "", "status": status}
    return {"about": about, "token": token, "valid": status != 401} | sent


def jwts(typ: str | None, claims: Fields, changes: list[Change]) -> list[Fields]:
    now = int(time.time())
    header = {"alg": "RS256", "kid": KEY.kid, "typ": typ}
    claims = {"iss": issuer(), "sub": "alice", "iat": now, "exp": now + 600, "jti": secrets.token_hex()} | claims
    entries = []
    for about, change, status in [*usual_changes(now), *changes]:
        token = sign(header | {"typ": change.get("typ", typ)}, claims | change | {"typ": None})
        entries.append(entry(about, token, status))
    return entries + [entry(about, token, 401) for about, token in forgeries(header, claims)]


def misplaced(good: Fields) -> list[Fields]:
    """The token is valid in each of these, and only the way that it is sent differs."""
    token = good["token"]
    ways = [
        ("the scheme is in small letters", f"bearer {token}", "", 200),
        ("it is not sent", "", "", 401),
        ("it is sent in the URL", "", f"access_token={token}", 401),
        ("it is sent with no scheme", token, "", 401),
        ("it is sent with the Basic scheme", f"Basic {token}", "", 401),
        ("it is sent with the DPoP scheme", f"DPoP {token}", "", 401),
        ("it is sent with a longer scheme", f"NotBearer {token}", "", 401),
        ("more text follows it", f"Bearer {token} more", "", 401),
    ]
    return [good | dict(zip(["about", "authorization", "query", "status"], way)) for way in ways]


def access_tokens(audience: str) -> list[Fields]:
    changes = [*wrong_audiences(audience, may_be_shared=True), *wrong_scopes(403), *bound_to_keys()]
    changes += [change for change in wrong("typ", "at+jwt") if str(change[1]["typ"]).lower() != "at+jwt"]
    changes += [
        ("typ is the whole media type, in capitals", {"typ": "application/AT+JWT"}, 200),
        ("typ is that of a DPoP proof", {"typ": "dpop+jwt"}, 401),
        ("it is an ID token", {"typ": "JWT", "aud": "demo", "scope": None, "nonce": "n"}, 401),
        ("it is an ID token with the API's audience", {"typ": "JWT", "nonce": "n"}, 401),
        ("aud is the client's ID", {"aud": "demo"}, 401),
    ]
    entries = jwts("at+jwt", {"aud": audience, "client_id": "demo", "scope": f"email {SCOPE}"}, changes)
    return entries + misplaced(entries[0])


def id_tokens(client_id: str, nonce: str) -> list[Fields]:
    access_token = secrets.token_urlsafe()
    at_hash = base64url(hashlib.sha256(access_token.encode()).digest()[:16])
    changes = [*wrong_audiences(client_id, may_be_shared=False), *wrong("nonce", nonce)]
    changes += [*wrong("azp", client_id, may_be_missing=True), *wrong("at_hash", at_hash, may_be_missing=True)]
    changes += [("iat is missing", {"iat": None}, 401)]
    claims = {"aud": client_id, "azp": client_id, "nonce": nonce, "at_hash": at_hash}
    entries = jwts("JWT", claims, changes)
    names = ["about", "token", "valid"]
    return [{name: one[name] for name in names} | {"access_token": access_token} for one in entries]


def cognito_tokens(client_id: str) -> list[Fields]:
    changes = [*wrong("token_use", "access"), *wrong("client_id", client_id), *wrong_scopes(403)]
    changes += [
        ("token_use is id", {"token_use": "id"}, 401),
        ("it is an ID token", {"token_use": "id", "client_id": None, "aud": client_id}, 401),
        ("it is bound to another API", {"aud": "https://other.example.net"}, 401),
    ]
    entries = jwts(None, {"token_use": "access", "client_id": client_id, "scope": f"email {SCOPE}"}, changes)
    return entries + misplaced(entries[0])


def opaque_tokens(audience: str | None) -> list[Fields]:
    """Without an audience, only the scope says which API a token is for."""
    changes: list[Change] = [("nothing is wrong", {}, 200), *bound_to_keys(), *wrong_scopes(403 if audience else 401)]
    changes += [(f"active is {json.dumps(value)}", {"active": value}, 401) for value in [False, "false", None]]
    changes += [(f"token_type is {kind}", {"token_type": kind}, 401) for kind in ["refresh_token", "DPoP", "Bearerx"]]
    changes += [
        ("token_type is in small letters", {"token_type": "bearer"}, 200),
        ("it is a refresh token, with no token_type", {"token_type": None}, 401),
        ("it is for another API", {"aud": "https://other.example.net"}, 401),
        *(wrong_audiences(audience, may_be_shared=True) if audience else []),
    ]
    answer = {"active": True, "token_type": "Bearer", "aud": audience, "sub": "alice", "scope": f"email {SCOPE}"}
    entries = []
    for about, change, status in changes:
        token = secrets.token_urlsafe()
        introspected[token] = present(answer | change)
        entries.append(entry(about, token, status))
    return entries + misplaced(entries[0])


@routes.get("/exam/tokens")
def tokens() -> list[Fields]:
    audience, client_id = request.args.get("audience") or issuer(), request.args.get("client_id") or "demo"
    match request.args.get("kind", "access"):
        case "access":
            return access_tokens(audience)
        case "id":
            return id_tokens(client_id, request.args.get("nonce") or "a-nonce")
        case "cognito":
            return cognito_tokens(client_id)
        case "opaque":
            return opaque_tokens(audience)
        case "opaque-without-aud":
            return opaque_tokens(None)
    abort(400, "The kinds are: access, id, cognito, opaque, opaque-without-aud.")


@routes.post("/exam/introspect")
def introspect() -> Fields:
    return introspected.get(request.form.get("token", ""), {"active": False})


@routes.get("/exam/other/jwks")
def other_public_keys() -> Fields:
    return {"keys": [other_key().as_dict(private=False)]}


@routes.post("/exam/near-misses")
def near_misses_of_a_value() -> dict[str, str | None]:
    return all_near_misses(request.form.get("value") or abort(400, "Send a form with value=TEXT."))
