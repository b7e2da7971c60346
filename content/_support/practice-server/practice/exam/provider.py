"""The provider that a client meets in one situation of the exam. It notes every request, and misbehaves when told to."""

import base64
import hashlib
import secrets
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any
from urllib.parse import parse_qsl, quote_plus, urlencode, urlsplit

from flask import Request, jsonify
from flask.typing import ResponseReturnValue

from ..tokens import KEY, sign

CLIENT_ID = "exam-client"
CLIENT_SECRET = "exam: s3cret+/"

Fields = dict[str, Any]
Parameters = list[tuple[str, str]]


def sha256(text: str) -> str:
    return base64.urlsafe_b64encode(hashlib.sha256(text.encode()).digest()).rstrip(b"=").decode()


@dataclass
class Received:
    """A request, with all its text by where it stood, as in "form code" and "header authorization"."""

    endpoint: str
    parts: Parameters


@dataclass
class Grant:
    user: str
    asked: dict[str, str]
    is_revoked: bool = False


@dataclass
class Provider:
    issuer: str
    needs_secret: bool

    # What a situation can change.
    user: str = "alice"
    documents: tuple[str, ...] = ("oauth-authorization-server", "openid-configuration")
    change_metadata: Callable[[Fields, str], Fields] = lambda metadata, document: metadata
    change_callback: Callable[[Parameters], Parameters] = lambda parameters: parameters
    change_claims: Callable[[Fields], Fields] = lambda claims: claims
    change_tokens: Callable[[Fields], Fields | ResponseReturnValue] = lambda tokens: tokens
    replies: dict[str, Callable[[], ResponseReturnValue]] = field(default_factory=dict)
    issues_short_tokens: bool = False
    rotates: bool = True
    holds_refresh: bool = False

    # What it saw.
    received: list[Received] = field(default_factory=list)
    faults: list[str] = field(default_factory=list)
    sign_in_requests: list[dict[str, str]] = field(default_factory=list)
    callbacks: list[Parameters] = field(default_factory=list)
    verifiers: list[tuple[str, dict[str, str]]] = field(default_factory=list)
    api_users: list[str] = field(default_factory=list)
    issued: dict[str, tuple[str, Grant]] = field(default_factory=dict)
    spent: set[str] = field(default_factory=set)
    refresh_arrived: threading.Event = field(default_factory=threading.Event)
    refresh_released: threading.Event = field(default_factory=threading.Event)

    def count(self, endpoint: str) -> int:
        return sum(one.endpoint == endpoint for one in self.received)

    def expect(self, condition: object, fault: str) -> None:
        if not condition:
            self.faults.append(fault)

    def metadata(self, document: str) -> Fields:
        usual = {
            "issuer": self.issuer,
            "authorization_endpoint": f"{self.issuer}/authorize",
            "token_endpoint": f"{self.issuer}/token",
            "revocation_endpoint": f"{self.issuer}/revoke",
            "jwks_uri": f"{self.issuer}/jwks",
            "response_types_supported": ["code"],
            "subject_types_supported": ["public"],
            "id_token_signing_alg_values_supported": ["RS256"],
            "code_challenge_methods_supported": ["plain", "S256"],
            "authorization_response_iss_parameter_supported": True,
        }
        return self.change_metadata(usual, document)

    def browse(self, url: str) -> str:
        """Plays the browser and the user. Returns the URL that they come back to."""
        parameters = parse_qsl(urlsplit(url).query, keep_blank_values=True)
        asked = dict(parameters)
        self.received.append(Received("authorize", [("url", url)]))
        self.sign_in_requests.append(asked)
        self.expect(url.startswith(f"{self.issuer}/authorize?"), "It opened another address than the provider's.")
        self.expect(len(asked) == len(parameters), "Its sign-in URL has a parameter twice.")
        for name, value in [("response_type", "code"), ("client_id", CLIENT_ID), ("code_challenge_method", "S256")]:
            self.expect(asked.get(name) == value, f"Its sign-in URL does not have {name}={value}.")
        for name in ["state", "code_challenge", "redirect_uri", "scope"]:
            self.expect(asked.get(name), f"Its sign-in URL has no {name}.")
        code = self.issue("code", Grant(self.user, asked))
        callback = self.change_callback([("code", code), ("state", asked.get("state", "")), ("iss", self.issuer)])
        self.callbacks.append(callback)
        return f"{asked.get('redirect_uri')}?{urlencode(callback)}"

    def answer(self, endpoint: str, request: Request) -> ResponseReturnValue:
        if endpoint == "token" and request.form.get("grant_type") == "refresh_token":
            endpoint = "refresh"
        parts = [("url", request.full_path), *((f"header {name.lower()}", value) for name, value in request.headers)]
        parts += [(f"form {name}", value) for name, value in request.form.items(multi=True)]
        self.received.append(Received(endpoint, [*parts, ("body", request.get_data(as_text=True))]))
        self.expect(request.scheme == "http", "It trusted a certificate that nobody signed.")
        self.expect(endpoint != "elsewhere", "It followed a redirect with a request that has a secret in it.")
        if endpoint in ("token", "refresh", "revoke"):
            self.check_client(request)
        reply = self.replies[endpoint]() if endpoint in self.replies else self.usual_answer(endpoint, request)
        if endpoint == "refresh" and self.holds_refresh:
            self.refresh_arrived.set()
            # A client that does one thing at a time would otherwise wait for ever.
            self.refresh_released.wait(0.3)
        return reply

    def usual_answer(self, endpoint: str, request: Request) -> ResponseReturnValue:
        if endpoint in self.documents:
            return jsonify(self.metadata(endpoint))
        if endpoint == "jwks":
            return {"keys": [KEY.as_dict(private=False)]}
        if endpoint == "api/me":
            scheme, _, token = request.headers.get("Authorization", "").partition(" ")
            grant = self.find("access token", token) if scheme.lower() == "bearer" else None
            self.api_users.append(grant.user if grant else "")
            return {"user": grant.user} if grant else ({}, 401, {"WWW-Authenticate": 'Bearer error="invalid_token"'})
        if endpoint == "revoke":
            if revoked := self.issued.get(request.form.get("token", "")):
                # As at some providers, an access token does not take its refresh token with it.
                self.spent.add(request.form["token"])
                revoked[1].is_revoked |= revoked[0] == "refresh token"
            return "", 200
        if endpoint not in ("token", "refresh"):
            return {"error": "not_found"}, 404
        grant = self.redeem_code(request) if endpoint == "token" else self.redeem_refresh_token(request)
        if grant is None:
            return {"error": "invalid_grant"}, 400
        tokens = self.tokens(grant, is_refresh=endpoint == "refresh")
        if "application/json" not in request.headers.get("Accept", ""):
            return urlencode(tokens), {"Content-Type": "application/x-www-form-urlencoded"}
        return self.change_tokens(tokens)

    def check_client(self, request: Request) -> None:
        self.expect(request.method == "POST", "It did not use POST for a request that has a secret in it.")
        self.expect(all(len(values) == 1 for values in request.form.listvalues()), "It sent a parameter twice.")
        if self.needs_secret:
            pair = f"{quote_plus(CLIENT_ID)}:{quote_plus(CLIENT_SECRET)}"
            basic = "Basic " + base64.b64encode(pair.encode()).decode()
            self.expect(
                request.headers.get("Authorization") == basic, "Its Basic header is missing or wrongly encoded."
            )
        else:
            self.expect(request.form.get("client_id") == CLIENT_ID, "It did not send its client_id.")

    def redeem_code(self, request: Request) -> Grant | None:
        code, verifier = request.form.get("code", ""), request.form.get("code_verifier", "")
        self.expect(code not in self.spent, "It sent the same code twice.")
        grant = self.find("code", code)
        self.spent.add(code)
        if grant is None:
            return None
        self.verifiers.append((verifier, grant.asked))
        self.expect(request.form.get("grant_type") == "authorization_code", "It sent the wrong grant_type.")
        self.expect(request.form.get("redirect_uri") == grant.asked.get("redirect_uri"), "It changed its redirect_uri.")
        self.expect(sha256(verifier) == grant.asked.get("code_challenge"), "Its verifier does not fit its challenge.")
        return grant

    def redeem_refresh_token(self, request: Request) -> Grant | None:
        token = request.form.get("refresh_token", "")
        self.expect(self.issued.get(token, [""])[0] == "refresh token", "It refreshed without a refresh token.")
        self.expect(token not in self.spent, "It used a refresh token that was already used or revoked.")
        grant = self.find("refresh token", token)
        if self.rotates:
            self.spent.add(token)
        return grant

    def tokens(self, grant: Grant, is_refresh: bool) -> Fields:
        scopes = grant.asked.get("scope", "").split()
        tokens: Fields = {"access_token": self.issue("access token", grant), "token_type": "Bearer", "expires_in": 3600}
        if self.issues_short_tokens:
            # The API refuses it at once, so that no situation has to wait for it to expire.
            tokens["expires_in"] = 1
            self.spent.add(tokens["access_token"])
        if "offline_access" in scopes and (self.rotates or not is_refresh):
            tokens["refresh_token"] = self.issue("refresh token", grant)
        if "openid" in scopes and not is_refresh:
            tokens["id_token"] = self.id_token(grant)
        return tokens

    def id_token(self, grant: Grant) -> str:
        now = int(time.time())
        claims = {"iss": self.issuer, "sub": grant.user, "aud": CLIENT_ID, "iat": now, "exp": now + 600}
        # The name makes its text need the URL-safe alphabet, and UTF-8.
        token = sign({}, self.change_claims(claims | {"nonce": grant.asked.get("nonce"), "name": "Zoë ???>>>"}))
        self.issued[token] = ("ID token", grant)
        return token

    def issue(self, kind: str, grant: Grant) -> str:
        # The signs at its end must survive a form.
        value = secrets.token_urlsafe(24) + "+/="
        self.issued[value] = (kind, grant)
        return value

    def find(self, kind: str, value: str) -> Grant | None:
        found_kind, grant = self.issued.get(value, ("", None))
        return grant if grant and found_kind == kind and value not in self.spent and not grant.is_revoked else None
