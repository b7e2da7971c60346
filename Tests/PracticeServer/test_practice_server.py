"""What the guide's practice server adds to Authlib, and the controls that the guide's tests rely on."""

import base64
import hashlib
import secrets
import sys
import time
from pathlib import Path
from typing import Any
from urllib.parse import parse_qsl, urlsplit

import pytest
from joserfc import jwt
from joserfc.jwk import ECKey, KeySet

sys.dont_write_bytecode = True
sys.path.insert(0, str(Path(__file__).resolve().parents[2] / "content/_support/practice-server"))
from auth_server import app

ISSUER = "http://localhost"
VERIFIER = "dBjftJeZ4CVP-mB92K27uhbUJU1p1r_wW1gFWFOEjXk"
CLIENT = {"client_id": "demo", "redirect_uri": "https://app.example.com/callback"}
REQUEST = CLIENT | {
    "response_type": "code",
    "scope": "openid profile offline_access",
    "state": "xyz",
    "code_challenge": "E9Melhoa2OwvFrEMTJguCHaoeK1t8URWbuGJSstw-cM",
    "code_challenge_method": "S256",
}
BACKEND = ("backend", "practice-secret")
http: Any = app.test_client()


@pytest.fixture(autouse=True)
def reset() -> None:
    assert http.post("/reset").status_code == 204


def quirk(*names: str) -> None:
    assert http.post("/quirks", data={"on": list(names)}).status_code == 204


def callback(response: Any) -> dict[str, str]:
    return dict(parse_qsl(urlsplit(response.location).query))


def authorize(**changes: Any) -> dict[str, str]:
    return callback(http.get("/authorize", query_string=REQUEST | changes))


def exchange(code: str, headers: dict[str, str] | None = None, **changes: str) -> Any:
    form = CLIENT | {"grant_type": "authorization_code", "code": code, "code_verifier": VERIFIER}
    return http.post("/token", data=form | changes, headers=headers)


def sign_in(**changes: str) -> Any:
    return exchange(authorize(**changes)["code"]).json


def refresh(tokens: Any, headers: dict[str, str] | None = None, **changes: str) -> Any:
    form = {"grant_type": "refresh_token", "client_id": "demo", "refresh_token": tokens["refresh_token"]}
    return http.post("/token", data=form | changes, headers=headers).json


def bearer(tokens: Any) -> dict[str, str]:
    return {"Authorization": f"Bearer {tokens['access_token']}"}


def works(tokens: Any) -> bool:
    return bool(http.get("/api/me", headers=bearer(tokens)).status_code == 200)


def decode(token: str) -> Any:
    return jwt.decode(token, KeySet.import_key_set(http.get("/jwks").json))


def url64(data: bytes) -> str:
    return base64.urlsafe_b64encode(data).rstrip(b"=").decode()


def proof(key: ECKey, method: str, path: str, **claims: Any) -> dict[str, str]:
    nonce = http.open(path, method=method, headers={"DPoP": "x"}).headers["DPoP-Nonce"]
    header: Any = {"typ": "dpop+jwt", "alg": "ES256", "jwk": key.as_dict(private=False)}
    usual = {"jti": secrets.token_hex(), "htm": method, "htu": ISSUER + path, "iat": int(time.time()), "nonce": nonce}
    return {"DPoP": jwt.encode(header, usual | claims, key)}


def test_a_sign_in_gives_tokens_for_the_hinted_user() -> None:
    tokens = sign_in(login_hint="bob", nonce="n-1")
    access, identity = decode(tokens["access_token"]), decode(tokens["id_token"]).claims
    assert (access.header["typ"], access.claims["aud"], access.claims["sub"]) == ("at+jwt", ISSUER, "bob")
    assert (identity["iss"], identity["aud"], identity["nonce"]) == (ISSUER, "demo", "n-1")
    assert identity["at_hash"] == url64(hashlib.sha256(tokens["access_token"].encode()).digest()[:16])
    assert http.get("/userinfo", headers=bearer(tokens)).json == {"sub": "bob", "name": "Bob"}
    assert http.get("/api/me", headers=bearer(refresh(tokens))).json == {"user": "bob"}


@pytest.mark.parametrize("method", ["plain", "s256", None])
def test_only_s256_is_accepted(method: str | None) -> None:
    answer = authorize(code_challenge_method=method)
    assert (answer["error"], answer["state"], answer["iss"]) == ("invalid_request", "xyz", ISSUER)


def test_a_replayed_code_revokes_only_with_its_verifier() -> None:
    code = authorize()["code"]
    tokens = exchange(code).json
    assert exchange(code, code_verifier="a" * 43).json["error"] == "invalid_grant"
    assert exchange(code, code_verifier="").json["error"] == "invalid_request"
    assert works(tokens)
    assert exchange(code).json["error"] == "invalid_grant"
    assert not works(tokens)


def test_a_replayed_refresh_token_revokes_only_from_its_client() -> None:
    first = sign_in()
    second = refresh(first)
    form = {"grant_type": "refresh_token", "refresh_token": first["refresh_token"]}
    assert http.post("/token", data=form, auth=BACKEND).json["error"] == "invalid_grant"
    assert works(second)
    assert refresh(first)["error"] == refresh(second)["error"] == "invalid_grant"
    assert not works(second)


def test_revocation_and_introspection() -> None:
    tokens = sign_in()
    assert http.post("/introspect", data={"token": tokens["access_token"]}, auth=BACKEND).json["sub"] == "alice"
    assert http.post("/revoke", data={"client_id": "demo", "token": tokens["refresh_token"]}).status_code == 200
    assert http.post("/introspect", data={"token": tokens["access_token"]}, auth=BACKEND).json == {"active": False}


def test_introspection_gives_an_audience_only_for_an_access_token() -> None:
    form = {"code": authorize(client_id="backend")["code"], "code_verifier": VERIFIER, "client_id": "backend"}
    tokens = http.post("/token", data=CLIENT | form | {"grant_type": "authorization_code"}, auth=BACKEND).json
    for kind, audience in [("access_token", ISSUER), ("refresh_token", None)]:
        described = http.post("/introspect", data={"token": tokens[kind]}, auth=BACKEND).json
        assert (described["active"], described.get("aud")) == (True, audience)


def test_signing_out_returns_only_to_a_registered_address() -> None:
    query = {"id_token_hint": sign_in()["id_token"], "state": "s"}
    for address, location in [("https://app.example.com/", "https://app.example.com/?state=s"), ("https://x/", None)]:
        assert http.get("/end_session", query_string=query | {"post_logout_redirect_uri": address}).location == location


def test_a_pushed_request_is_validated_and_cannot_be_changed_or_reused() -> None:
    for wrong in [{"code_challenge_method": "plain"}, {"redirect_uri": "https://x/"}, {"request_uri": "urn:x"}]:
        assert http.post("/par", data=REQUEST | wrong).status_code == 400
    assert http.post("/par", data=REQUEST | {"client_id": "backend"}).status_code == 401
    assert http.post("/par", data=REQUEST, auth=BACKEND).status_code == 400

    def pushed(client_id: str = "demo") -> dict[str, str]:
        return {"client_id": client_id, "request_uri": http.post("/par", data=REQUEST).json["request_uri"]}

    quirk("require-par")
    query = pushed() | {"state": "changed"}
    answer = callback(http.get("/authorize", query_string=query))
    assert answer["state"] == "xyz" and works(exchange(answer["code"]).json)
    expired = pushed()
    http.post("/expire", data={"what": "request_uri"})
    for refused in (query, expired, pushed("backend"), REQUEST):
        assert http.get("/authorize", query_string=refused).status_code == 400


def test_dpop_ties_the_code_and_both_tokens_to_one_key() -> None:
    key, other = ECKey.generate_key("P-256"), ECKey.generate_key("P-256")
    code = authorize(dpop_jkt=key.thumbprint())["code"]
    assert exchange(code, proof(key, "POST", "/token", nonce=None)).json["error"] == "use_dpop_nonce"
    assert exchange(code, proof(other, "POST", "/token")).json["error"] == "invalid_grant"
    tokens = exchange(code, proof(key, "POST", "/token")).json
    assert (tokens["token_type"], decode(tokens["access_token"]).claims["cnf"]) == ("DPoP", {"jkt": key.thumbprint()})

    scheme = {"Authorization": f"DPoP {tokens['access_token']}"}
    ath = url64(hashlib.sha256(tokens["access_token"].encode()).digest())
    good = scheme | proof(key, "GET", "/api/me", ath=ath)
    assert http.get("/api/me", headers=good).json == {"user": "alice"}
    for headers, error in [
        (good, "invalid_dpop_proof"),
        (scheme | proof(key, "GET", "/api/me"), "invalid_dpop_proof"),
        (scheme | proof(key, "GET", "/api/me", ath=ath, nonce="old"), "use_dpop_nonce"),
        (scheme | proof(other, "GET", "/api/me", ath=ath), "invalid_token"),
        (scheme, "invalid_token"),
        (bearer(tokens), "invalid_token"),
    ]:
        response = http.get("/api/me", headers=headers)
        assert response.status_code == 401 and f'error="{error}"' in response.headers["WWW-Authenticate"]

    assert refresh(tokens)["error"] == refresh(tokens, proof(other, "POST", "/token"))["error"] == "invalid_grant"
    assert refresh(tokens, proof(key, "POST", "/token"))["token_type"] == "DPoP"


def test_a_token_works_only_at_the_resource_that_it_names() -> None:
    call = {"jsonrpc": "2.0", "id": 1, "method": "tools/call"}
    assert "oauth-protected-resource/mcp" in http.post("/mcp", json=call).headers["WWW-Authenticate"]
    tokens = sign_in(resource=f"{ISSUER}/mcp", scope="mcp:tools offline_access")
    assert http.post("/mcp", json=call, headers=bearer(tokens)).json["result"]["content"][0]["text"] == "alice"
    assert not works(tokens)
    assert http.post("/mcp", json=call, headers=bearer(sign_in(scope="mcp:tools"))).status_code == 401
    assert http.post("/mcp", json=call, headers=bearer(sign_in(resource=f"{ISSUER}/mcp"))).status_code == 403
    assert authorize(resource="https://x/")["error"] == refresh(tokens, resource=ISSUER)["error"] == "invalid_target"


def test_the_device_flow_with_its_quirks() -> None:
    quirk("verification-url", "poll-status", "slow-down")
    started = http.post("/device_authorization", data={"client_id": "demo"}).json
    assert "verification_url" in started and "verification_uri" not in started
    form = {"grant_type": "urn:ietf:params:oauth:grant-type:device_code", "client_id": "demo"}
    form["device_code"] = started["device_code"]
    polls = [http.post("/token", data=form) for _ in range(2)]
    assert [(p.status_code, p.json["error"]) for p in polls] == [(403, "slow_down"), (428, "authorization_pending")]
    http.post("/device", data={"user_code": started["user_code"]})
    assert works(http.post("/token", data=form).json)


def test_quirks_of_the_token_endpoint() -> None:
    quirk("no-rotation")
    tokens = sign_in()
    assert "refresh_token" not in refresh(tokens) and works(refresh(tokens))
    quirk("refuse-token", "error-with-200", "form-reply")
    assert (exchange("x").status_code, exchange("x").text[:19]) == (200, "error=invalid_grant")
    assert exchange("x", {"Accept": "application/json"}).json["error"] == "invalid_grant"
    quirk("token-outage")
    assert (exchange("x").status_code, exchange("x").mimetype) == (503, "text/html")
    assert http.post("/quirks", data={"on": "no-such-quirk"}).status_code == 400


def test_quirks_of_the_authorization_endpoint() -> None:
    quirk("wrong-iss", "allow-plain")
    answer = authorize(code_challenge=VERIFIER, code_challenge_method=None)
    assert answer["iss"] != ISSUER and works(exchange(answer["code"]).json)
    quirk("no-iss", "ignore-pkce")
    assert "iss" not in authorize() and works(exchange(authorize()["code"], code_verifier="").json)
    quirk("endpoint-query")
    assert http.get("/authorize", query_string=REQUEST).status_code == 400
    assert "code" in authorize(tenant="practice")


def test_the_controls() -> None:
    tokens = sign_in()
    assert [seen["path"] for seen in http.get("/requests").json] == ["/authorize", "/token"]
    http.post("/expire", data={"what": "access_token"})
    assert not works(tokens) and works(refresh(tokens))
    signed = decode(http.post("/sign", json={"claims": {"sub": "eve"}}).text)
    assert (signed.claims, "typ" in signed.header) == ({"sub": "eve"}, False)
