"""The apps that are registered with the server."""

import os
import re
import secrets
from dataclasses import dataclass

from authlib.oauth2 import rfc6749

REDIRECT_URIS = [
    "com.example.app:/callback",
    "https://app.example.com/callback",
    "http://127.0.0.1/callback",
    "http://127.0.0.1/",
    *os.environ.get("EXTRA_REDIRECT_URIS", "").split(),
]
SIGNED_OUT_URIS = [
    "com.example.app:/signed-out",
    "https://app.example.com/signed-out",
    "https://app.example.com/",
    "http://127.0.0.1/signed-out",
    "http://127.0.0.1/",
]


def without_loopback_port(uri: str) -> str:
    return re.sub(r"^(http://127\.0\.0\.1):[0-9]+/", r"\1/", uri)


@dataclass
class Client(rfc6749.ClientMixin):
    client_id: str
    secret: str | None = None
    auth_methods: tuple[str, ...] = ("none",)
    needs_offline_access: bool = True

    def get_client_id(self) -> str:
        return self.client_id

    def get_default_redirect_uri(self) -> None:
        return None

    def get_allowed_scope(self, scope: str | None) -> str:
        return scope or ""

    def check_redirect_uri(self, redirect_uri: str) -> bool:
        return without_loopback_port(redirect_uri) in REDIRECT_URIS

    def check_client_secret(self, client_secret: str) -> bool:
        return self.secret is not None and secrets.compare_digest(client_secret.encode(), self.secret.encode())

    def check_endpoint_auth_method(self, method: str, endpoint: str) -> bool:
        return method in self.auth_methods

    def check_response_type(self, response_type: str) -> bool:
        return response_type == "code"

    def check_grant_type(self, grant_type: str) -> bool:
        return True


AUTH_METHODS = ["client_secret_basic", "none"]
clients = {
    "demo": Client("demo"),
    "backend": Client("backend", "practice-secret", ("client_secret_basic",)),
}
