"""A practice OAuth server. Authlib makes the protocol's checks; this file gives it storage and routes.

It approves every request as the user "alice" and keeps everything in memory. Never deploy it.
"""

import os
import re
import secrets
import threading
import time
from dataclasses import dataclass, field
from typing import Any

from authlib.integrations.flask_oauth2 import AuthorizationServer, ResourceProtector
from authlib.oauth2 import OAuth2Error, rfc6749, rfc6750, rfc7009, rfc7636, rfc7662, rfc8628, rfc9207
from authlib.oidc.core import OpenIDCode, UserInfo
from flask import Flask, Response, request
from joserfc import jwt
from joserfc.jwk import KeySet, RSAKey

USER = "alice"
AUDIENCE = "https://api.example.com"
CODE_SECONDS = 300
TOKEN_SECONDS = 3600
KEY = RSAKey.generate_key(2048, {"use": "sig", "alg": "RS256"}, auto_kid=True)
REDIRECT_URIS = [
    "com.example.app:/callback",
    "https://app.example.com/callback",
    "http://127.0.0.1/callback",
    "http://127.0.0.1/",
    *os.environ.get("EXTRA_REDIRECT_URIS", "").split(),
]


def issuer() -> str:
    return request.host_url.rstrip("/")


@dataclass
class Client(rfc6749.ClientMixin):
    client_id: str
    secret: str | None = None

    def get_client_id(self) -> str:
        return self.client_id

    def get_default_redirect_uri(self) -> None:
        return None

    def get_allowed_scope(self, scope: str | None) -> str:
        return scope or ""

    def check_redirect_uri(self, redirect_uri: str) -> bool:
        return re.sub(r"^(http://127\.0\.0\.1):[0-9]+/", r"\1/", redirect_uri) in REDIRECT_URIS

    def check_client_secret(self, client_secret: str) -> bool:
        return self.secret is not None and secrets.compare_digest(client_secret.encode(), self.secret.encode())

    def check_endpoint_auth_method(self, method: str, endpoint: str) -> bool:
        return method == ("client_secret_basic" if self.secret else "none")

    def check_response_type(self, response_type: str) -> bool:
        return response_type == "code"

    def check_grant_type(self, grant_type: str) -> bool:
        return True


@dataclass
class Family:
    """Every token that descends from one sign-in."""

    revoked: bool = False


@dataclass
class Code(rfc6749.AuthorizationCodeMixin):
    client_id: str
    redirect_uri: str
    scope: str
    code_challenge: str | None
    code_challenge_method: str | None
    nonce: str | None
    issued_at: int = field(default_factory=lambda: int(time.time()))
    family: Family = field(default_factory=Family)
    used: bool = False

    def get_redirect_uri(self) -> str:
        return self.redirect_uri

    def get_scope(self) -> str:
        return self.scope

    def get_nonce(self) -> str | None:
        return self.nonce

    def get_auth_time(self) -> int:
        return self.issued_at

    def get_acr(self) -> None:
        return None

    def get_amr(self) -> None:
        return None


@dataclass
class Token(rfc6749.TokenMixin):
    """An access token and the refresh token that was issued with it."""

    client_id: str
    scope: str
    family: Family
    expires_at: float
    refreshed: bool = False

    def check_client(self, client: Client) -> bool:
        return client.client_id == self.client_id

    def get_scope(self) -> str:
        return self.scope

    def is_expired(self) -> bool:
        return time.time() > self.expires_at

    def is_revoked(self) -> bool:
        return self.family.revoked

    def is_refresh_token_active(self) -> bool:
        return not self.refreshed and not self.family.revoked


clients = {"demo": Client("demo"), "backend": Client("backend", secret="practice-secret")}
codes: dict[str, Code] = {}
tokens: dict[str, dict[str, Token]] = {"access_token": {}, "refresh_token": {}}
devices: dict[str, rfc8628.DeviceCredentialDict] = {}
device_answers: dict[str, bool] = {}
# Held for a whole token request, so that finding a code or token and marking it used are one step.
token_lock = threading.Lock()


class CodeGrant(rfc6749.AuthorizationCodeGrant[Client, str, Code]):
    TOKEN_ENDPOINT_AUTH_METHODS = ["client_secret_basic", "none"]  # noqa: RUF012

    def save_authorization_code(self, code: str, request: Any) -> None:
        sent = request.payload.data
        codes[code] = Code(
            client_id=request.client.client_id,
            redirect_uri=sent["redirect_uri"],
            scope=request.scope,
            code_challenge=sent.get("code_challenge"),
            code_challenge_method=sent.get("code_challenge_method"),
            nonce=sent.get("nonce"),
        )

    def query_authorization_code(self, code: str, client: Client) -> Code | None:
        found = codes.get(code)
        if found is None or found.used or found.client_id != client.client_id:
            return None
        return found if time.time() < found.issued_at + CODE_SECONDS else None

    def delete_authorization_code(self, authorization_code: Code) -> None:
        authorization_code.used = True

    def revoke_authorization_code_tokens(self, code: str, client: Client) -> None:
        if code in codes:
            codes[code].family.revoked = True

    def authenticate_user(self, authorization_code: Code) -> str:
        return USER

    def should_issue_refresh_token(self, client: Client, authorization_code: Code) -> bool:
        return "offline_access" in authorization_code.scope.split()


class RefreshGrant(rfc6749.RefreshTokenGrant[Client, str, Token]):
    TOKEN_ENDPOINT_AUTH_METHODS = CodeGrant.TOKEN_ENDPOINT_AUTH_METHODS
    INCLUDE_NEW_REFRESH_TOKEN = True

    def authenticate_refresh_token(self, refresh_token: str) -> Token | None:
        found = tokens["refresh_token"].get(refresh_token)
        return found if found and found.is_refresh_token_active() else None

    def revoke_old_credential(self, refresh_token: Token) -> None:
        refresh_token.refreshed = True

    def revoke_refresh_token_tokens(self, refresh_token: str, client: Client) -> None:
        if replayed := tokens["refresh_token"].get(refresh_token):
            replayed.family.revoked = True

    def authenticate_user(self, refresh_token: Token) -> str:
        return USER


class DeviceEndpoint(rfc8628.DeviceAuthorizationEndpoint[Client, str]):
    def get_verification_uri(self) -> str:
        return f"{issuer()}/device"

    def save_device_credential(self, client_id: str, scope: str | None, data: dict[str, Any]) -> None:
        expires_at = time.time() + data["expires_in"]
        devices[data["device_code"]] = rfc8628.DeviceCredentialDict(
            data, client_id=client_id, scope=scope, expires_at=expires_at, polled_at=0
        )


class DeviceGrant(rfc8628.DeviceCodeGrant[Client, str, rfc8628.DeviceCredentialDict]):
    def query_device_credential(self, device_code: str) -> rfc8628.DeviceCredentialDict | None:
        return devices.get(device_code)

    def delete_device_credential(self, credential: rfc8628.DeviceCredentialDict) -> None:
        del devices[credential["device_code"]]

    def query_user_grant(self, user_code: str) -> tuple[str, bool] | None:
        return (USER, device_answers[user_code]) if user_code in device_answers else None

    def should_slow_down(self, credential: rfc8628.DeviceCredentialDict) -> bool:
        previous, credential["polled_at"] = credential["polled_at"], time.time()
        return bool(time.time() - previous < credential["interval"])


class Revocation(rfc7009.RevocationEndpoint[Client, str, Token]):
    def query_token(self, token_string: str, token_type_hint: str) -> Token | None:
        return tokens[token_type_hint].get(token_string)

    def revoke_token(self, token: Token, request: Any) -> None:
        token.family.revoked = True


class Introspection(rfc7662.IntrospectionEndpoint[Client, str, Token]):
    def query_token(self, token_string: str, token_type_hint: str) -> Token | None:
        return tokens[token_type_hint].get(token_string)

    def check_permission(self, token: Token, client: Client, request: Any) -> bool:
        return True

    def introspect_token(self, token: Token) -> dict[str, Any]:
        return {"sub": USER, "aud": AUDIENCE, "scope": token.scope}


class IDToken(OpenIDCode[Client, str, Code]):
    def exists_nonce(self, nonce: str, request: Any) -> bool:
        return any(code.nonce == nonce for code in list(codes.values()))

    def get_client_claims(self, client: Client) -> dict[str, Any]:
        return {"iss": issuer()}

    def generate_user_info(self, user: str, scope: str, claims: dict[str, Any] | None) -> UserInfo:
        return UserInfo(sub=user)


class IssuerInCallback(rfc9207.IssuerParameter):
    def get_issuer(self) -> str:
        return issuer()


class BearerValidator(rfc6750.BearerTokenValidator[Token]):
    def authenticate_token(self, token_string: str) -> Token | None:
        return tokens["access_token"].get(token_string)


def make_access_token(client: Client, user: str, scope: str | None, **_: Any) -> str:
    now = int(time.time())
    claims = {"iss": issuer(), "aud": AUDIENCE, "sub": user, "client_id": client.client_id, "scope": scope}
    unique = {"iat": now, "exp": now + TOKEN_SECONDS, "jti": secrets.token_urlsafe()}
    return jwt.encode({"alg": "RS256", "typ": "at+jwt", "kid": KEY.kid}, claims | unique, KEY)


def save_token(reply: dict[str, Any], request: Any) -> None:
    parent = request.authorization_code or request.refresh_token
    family = parent.family if parent else Family()
    token = Token(request.client.client_id, reply.get("scope", ""), family, time.time() + TOKEN_SECONDS)
    for kind in tokens.keys() & reply.keys():
        tokens[kind][reply[kind]] = token


app = Flask(__name__)
app.config["OAUTH2_SCOPES_SUPPORTED"] = ["openid", "profile", "offline_access"]
app.config["OAUTH2_ACCESS_TOKEN_GENERATOR"] = make_access_token
app.config["OAUTH2_REFRESH_TOKEN_GENERATOR"] = True
app.config["OAUTH2_TOKEN_EXPIRES_IN"] = {"authorization_code": TOKEN_SECONDS}

server: AuthorizationServer[Client, str] = AuthorizationServer(app, clients.get, save_token, lambda: KeySet([KEY]))
server.register_grant(CodeGrant, [rfc7636.CodeChallenge(), IDToken()])
server.register_grant(RefreshGrant)
server.register_grant(DeviceGrant)
server.register_endpoint(DeviceEndpoint)
server.register_endpoint(Revocation)
server.register_endpoint(Introspection)
server.register_extension(IssuerInCallback())
require_token: Any = ResourceProtector()
require_token.register_token_validator(BearerValidator())


@app.get("/authorize")
def authorize() -> Response:
    try:
        grant = server.get_consent_grant(end_user=USER)
    except OAuth2Error as error:
        return server.handle_error_response(request, error)
    return server.create_authorization_response(grant=grant, grant_user=None if "deny" in request.args else USER)


@app.post("/token")
def token() -> Response:
    with token_lock:
        return server.create_token_response()


@app.post("/revoke", defaults={"name": "revocation"})
@app.post("/introspect", defaults={"name": "introspection"})
@app.post("/device_authorization", defaults={"name": "device_authorization"})
def other_endpoint(name: str) -> Response:
    return server.create_endpoint_response(name)


@app.get("/device")
def ask_for_user_code() -> str:
    return """<!doctype html><title>Connect a device</title>
        <form method="post"><label>Code on the device <input name="user_code" required></label>
        <button>Allow</button> <button name="deny">Deny</button></form>"""


@app.post("/device")
def answer_for_device() -> tuple[str, int]:
    user_code = request.form["user_code"].strip().upper()
    if all(device["user_code"] != user_code for device in list(devices.values())):
        return "No device is waiting with that code.", 404
    device_answers[user_code] = "deny" not in request.form
    return "Done. Go back to the device.", 200


@app.get("/jwks")
def public_keys() -> dict[str, Any]:
    return {"keys": [KEY.as_dict(private=False)]}


@app.get("/.well-known/oauth-authorization-server")
def metadata() -> dict[str, Any]:
    return {
        "issuer": issuer(),
        "authorization_endpoint": f"{issuer()}/authorize",
        "token_endpoint": f"{issuer()}/token",
        "device_authorization_endpoint": f"{issuer()}/device_authorization",
        "revocation_endpoint": f"{issuer()}/revoke",
        "introspection_endpoint": f"{issuer()}/introspect",
        "jwks_uri": f"{issuer()}/jwks",
        "response_types_supported": ["code"],
        "grant_types_supported": [grant.GRANT_TYPE for grant in (CodeGrant, RefreshGrant, DeviceGrant)],
        "token_endpoint_auth_methods_supported": CodeGrant.TOKEN_ENDPOINT_AUTH_METHODS,
        "code_challenge_methods_supported": rfc7636.CodeChallenge.SUPPORTED_CODE_CHALLENGE_METHOD,
        "authorization_response_iss_parameter_supported": True,
    }


@app.get("/api/me")
def me() -> dict[str, str]:
    with require_token.acquire():
        return {"user": USER}


@app.post("/reset")
def forget_everything() -> tuple[str, int]:
    stores: list[dict[str, Any]] = [codes, devices, device_answers, *tokens.values()]
    for store in stores:
        store.clear()
    return "", 204


@app.after_request
def allow_calls_from_pages(response: Response) -> Response:
    response.headers["Access-Control-Allow-Origin"] = "*"
    response.headers["Access-Control-Allow-Headers"] = "Authorization"
    return response
