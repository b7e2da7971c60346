"""Everything that the server remembers. It is kept in memory, and a reset forgets it."""

import threading
import time
from dataclasses import dataclass, field
from typing import Any

from authlib.oauth2 import rfc6749, rfc8628
from flask import request
from werkzeug.datastructures import MultiDict

from .clients import Client


def issuer() -> str:
    """The server's name for itself is the address at which it was reached."""
    return request.url_root.rstrip("/")


@dataclass
class SignIn:
    """What a user allowed a client to do. Revoking it ends every token that came from it."""

    user: str
    resources: list[str]
    revoked: bool = False


@dataclass
class Code(rfc6749.AuthorizationCodeMixin):
    client_id: str
    redirect_uri: str
    scope: str
    sign_in: SignIn
    code_challenge: str | None
    code_challenge_method: str | None
    nonce: str | None
    dpop_key: str | None
    expires_at: float
    auth_time: int = field(default_factory=lambda: int(time.time()))
    used: bool = False

    def get_redirect_uri(self) -> str:
        return self.redirect_uri

    def get_scope(self) -> str:
        return self.scope

    def get_nonce(self) -> str | None:
        return self.nonce

    def get_auth_time(self) -> int:
        return self.auth_time

    def get_acr(self) -> None:
        return None

    def get_amr(self) -> None:
        return None


@dataclass
class Token(rfc6749.TokenMixin):
    """An access token or a refresh token."""

    client_id: str
    scope: str
    sign_in: SignIn
    audience: str
    dpop_key: str | None
    expires_at: float
    used: bool = False

    def check_client(self, client: Client) -> bool:
        return client.client_id == self.client_id

    def get_scope(self) -> str:
        return self.scope

    def is_expired(self) -> bool:
        return time.time() > self.expires_at

    def is_revoked(self) -> bool:
        return self.sign_in.revoked

    def is_refresh_token_active(self) -> bool:
        return not (self.used or self.is_revoked() or self.is_expired())


@dataclass
class PushedRequest:
    parameters: MultiDict[str, str]
    expires_at: float


codes: dict[str, Code] = {}
tokens: dict[str, dict[str, Token]] = {"access_token": {}, "refresh_token": {}}
devices: dict[str, rfc8628.DeviceCredentialDict] = {}
device_answers: dict[str, tuple[str, bool]] = {}
pushed_requests: dict[str, PushedRequest] = {}
dpop_nonces: dict[str, str] = {}
dpop_proofs_seen: set[str] = set()
quirks: set[str] = set()
requests_seen: list[dict[str, Any]] = []

# Held for a whole request, so that finding a code or a token and marking it as used are one step.
lock = threading.Lock()


def forget_everything() -> None:
    grants: list[Any] = [codes, *tokens.values(), devices, device_answers, pushed_requests]
    for collection in [*grants, dpop_nonces, dpop_proofs_seen, quirks, requests_seen]:
        collection.clear()
