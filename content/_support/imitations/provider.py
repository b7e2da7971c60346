"""The code flow that the imitations share. Each one adds its provider's addresses, replies and errors."""

import secrets
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Literal
from urllib.parse import urlencode

from authlib.oauth2.rfc7636 import create_s256_code_challenge
from flask import Flask, abort, redirect, request
from werkzeug import Response

Problem = Literal["client", "code", "redirect_uri", "verifier"]


class Refused(Exception):
    def __init__(self, problem: Problem) -> None:
        self.problem = problem


def own_address() -> str:
    """Metadata must point here and never at the real provider, or a client under test would go there."""
    return request.url_root.rstrip("/")


@dataclass
class Provider:
    client_id: str
    is_registered: Callable[[str], bool]
    methods: tuple[str, ...] = ("S256",)
    default_method: str = "plain"
    same_redirect_uri: bool = True
    make_code: Callable[[], str] = secrets.token_urlsafe
    codes: dict[str, dict[str, str]] = field(default_factory=dict)
    tokens: dict[str, set[str]] = field(default_factory=dict)

    def make_app(self) -> Flask:
        app = Flask(__name__)
        app.add_url_rule("/reset", view_func=self.reset, methods=["POST"])
        return app

    def reset(self) -> tuple[str, int]:
        self.codes.clear()
        self.tokens.clear()
        return "", 204

    def authorize(self, **more_in_callback: str) -> Response:
        """Approves at once, as the practice server does."""
        query = {"code_challenge_method": self.default_method} | request.args.to_dict()
        if query.get("client_id") != self.client_id or not self.is_registered(query.get("redirect_uri", "")):
            abort(400, "The client_id or the redirect_uri is not registered.")
        has_pkce = query.get("code_challenge") and query["code_challenge_method"] in self.methods
        if query.get("response_type") == "code" and has_pkce:
            answer = {"code": self.make_code()}
            self.codes[answer["code"]] = query
        else:
            answer = {"error": "invalid_request"}
        if "state" in query:
            answer["state"] = query["state"]
        return redirect(f"{query['redirect_uri']}?{urlencode(answer | more_in_callback)}")

    def redeem(self, form: Mapping[str, str]) -> dict[str, str]:
        """Returns the authorization request that the code came from. Any attempt uses up the code."""
        asked = self.codes.pop(form.get("code", ""), None)
        redirect_uri, verifier = form.get("redirect_uri", ""), form.get("code_verifier", "")
        if form.get("client_id") != self.client_id:
            raise Refused("client")
        if asked is None or form.get("grant_type") != "authorization_code":
            raise Refused("code")
        if not self.is_registered(redirect_uri) or (self.same_redirect_uri and redirect_uri != asked["redirect_uri"]):
            raise Refused("redirect_uri")
        hashed = asked["code_challenge_method"] == "S256" and verifier.isascii()
        if (create_s256_code_challenge(verifier) if hashed else verifier) != asked["code_challenge"]:
            raise Refused("verifier")
        return asked

    def new_token(self, kind: str, prefix: str = "") -> str:
        token = prefix + secrets.token_hex()
        self.tokens.setdefault(kind, set()).add(token)
        return token

    def require_access_token(self) -> None:
        if request.headers.get("Authorization") not in [f"Bearer {token}" for token in self.tokens.get("access", ())]:
            abort(401)

    def require_refresh_token(self, form: Mapping[str, str]) -> None:
        if form.get("client_id") != self.client_id:
            raise Refused("client")
        if form.get("refresh_token") not in self.tokens.get("refresh", ()):
            raise Refused("code")

    def optional_tokens(self, scope: str) -> dict[str, str]:
        """The tokens that the two standard scopes ask for. The ID token is a random string, and not a JWT."""
        kinds = {"openid": "id", "offline_access": "refresh"}
        return {f"{kinds[name]}_token": self.new_token(kinds[name]) for name in scope.split() if name in kinds}
