"""Runs Debian's Glewlwyd on 127.0.0.1:$PORT, with the issuer $PUBLIC_URL/api/oidc.

The user is alice, with the password alice-password. She has already consented to the clients demo, tv and backend.
"""

import gzip
import json
import os
import socket
import sqlite3
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from urllib.request import HTTPCookieProcessor, ProxyHandler, Request, build_opener

from hosting import BACKEND_SECRET, INSTALLED, REDIRECT_URIS, SCOPES, launch, make_private_key

UNPACKED = INSTALLED / "glewlwyd/usr"

OPENID_SETTINGS = {
    "jwt-type": "rsa",
    "jwt-key-size": "256",
    "jwks-show": True,
    "subject-type": "public",
    "name-claim": "mandatory",
    "allowed-scope": SCOPES,
    "allow-non-oidc": True,
    "oauth-as-iss-id": True,
    # The grants.
    "auth-type-code-enabled": True,
    "auth-type-refresh-enabled": True,
    "auth-type-device-enabled": True,
    "auth-type-id-token-enabled": True,
    "auth-type-token-enabled": False,
    "auth-type-none-enabled": False,
    "auth-type-password-enabled": False,
    "auth-type-client-enabled": False,
    "pkce-allowed": True,
    "pkce-required": True,
    "pkce-method-plain-allowed": False,
    "device-authorization-expiration": 600,
    "device-authorization-interval": 1,
    # The tokens. An access token is so short-lived that the guide's clients refresh it whenever they are asked for it.
    "code-duration": 600,
    "access-token-duration": 20,
    "refresh-token-duration": 86400,
    "refresh-token-rolling": True,
    "refresh-token-one-use": "always",
    "introspection-revocation-allowed": True,
    "introspection-revocation-allow-target-client": True,
    # DPoP and PAR.
    "oauth-dpop-allowed": True,
    "oauth-dpop-iat-duration": 60,
    "oauth-dpop-iat-gap-duration": 5,
    "oauth-dpop-nonce-mandatory": True,
    "oauth-dpop-nonce-counter": 5,
    "oauth-par-allowed": True,
    "oauth-par-required": False,
    "oauth-par-duration": 90,
    "oauth-par-request_uri-prefix": "urn:ietf:params:oauth:request_uri:",
}


@contextmanager
def running(state: Path, port: int, public_url: str) -> Iterator[subprocess.Popen[bytes]]:
    (state / "no-modules").mkdir(exist_ok=True)
    settings = {
        "bind_address": "127.0.0.1",
        "port": port,
        "external_url": public_url,
        "api_prefix": "api",
        "login_url": "login.html",
        "cookie_secure": 0,
        "log_mode": "console",
        "log_level": "ERROR",
        "admin_scope": "g_admin",
        "profile_scope": "g_profile",
        "user_module_path": f"{UNPACKED}/lib/glewlwyd/user",
        "client_module_path": f"{UNPACKED}/lib/glewlwyd/client",
        "plugin_module_path": f"{UNPACKED}/lib/glewlwyd/plugin",
        "user_middleware_module_path": f"{state}/no-modules",
        "user_auth_scheme_module_path": f"{state}/no-modules",
    }
    lines = [f"{name} = {json.dumps(value, ensure_ascii=False)}" for name, value in settings.items()]
    lines.append(f'database = {{ type = "sqlite3"; path = "{state}/database"; }}')
    (state / "settings").write_text("\n".join(lines) + "\n")

    libraries = ":".join(str(folder) for top in [UNPACKED, UNPACKED.parent] for folder in top.glob("lib/*-linux-*"))
    command = [f"{UNPACKED}/bin/glewlwyd", f"--config-file={state}/settings"]
    with subprocess.Popen(command, env=os.environ | {"LD_LIBRARY_PATH": libraries}) as server:
        try:
            yield server
        finally:
            server.kill()


class Session:
    """A user who is logged in to Glewlwyd's own API."""

    def __init__(self, port: int, username: str, password: str) -> None:
        self.api = f"http://127.0.0.1:{port}/api"
        self.opener = build_opener(HTTPCookieProcessor(), ProxyHandler({}))
        self.send("POST", "/auth/", {"username": username, "password": password})

    def send(self, method: str, path: str, body: dict[str, object]) -> None:
        headers = {"Content-Type": "application/json"}
        self.opener.open(Request(self.api + path, json.dumps(body).encode(), headers, method=method), timeout=60).close()


def wait_for(server: subprocess.Popen[bytes], port: int) -> None:
    deadline = time.monotonic() + 60
    while server.poll() is None and time.monotonic() < deadline:
        with socket.socket() as probe:
            if probe.connect_ex(("127.0.0.1", port)) == 0:
                return
        time.sleep(0.05)
    sys.exit("Glewlwyd did not start.")


def register(port: int) -> None:
    admin = Session(port, "admin", "password")  # Every new database has this account.
    for scope in SCOPES[1:]:  # It has openid too.
        admin.send("POST", "/scope/", {"name": scope, "display_name": scope, "password_required": True, "scheme": {}})

    key = make_private_key()
    public_key = subprocess.run(["openssl", "pkey", "-pubout"], input=key, check=True, capture_output=True, text=True)
    parameters = OPENID_SETTINGS | {"iss": f"{admin.api}/oidc", "key": key, "cert": public_key.stdout}
    admin.send("POST", "/mod/plugin/", {"module": "oidc", "name": "oidc", "parameters": parameters})

    user = {"username": "alice", "name": "Alice", "password": "alice-password", "scope": [*SCOPES, "g_profile"]}
    admin.send("POST", "/user/", user | {"enabled": True})
    alice = Session(port, "alice", "alice-password")

    secret = {"confidential": True, "password": BACKEND_SECRET, "token_endpoint_auth_method": ["client_secret_basic"]}
    clients: dict[str, dict[str, object]] = {
        "demo": {"authorization_type": ["code", "refresh_token", "delete_token"]},
        "tv": {"authorization_type": ["device_authorization", "refresh_token"]},
        "backend": {"authorization_type": ["code", "refresh_token"], **secret},
    }
    for name, client in clients.items():
        common = {"client_id": name, "name": name, "enabled": True, "confidential": False, "scope": []}
        admin.send("POST", "/client/", common | {"redirect_uri": REDIRECT_URIS} | client)
        alice.send("PUT", f"/auth/grant/{name}", {"scope": " ".join(SCOPES)})


def prepare(state: Path) -> None:
    schema = gzip.decompress((UNPACKED / "share/doc/glewlwyd/database/init.sqlite3.sql.gz").read_bytes()).decode()
    with closing(sqlite3.connect(state / "database")) as database:
        database.executescript(f"BEGIN; {schema} COMMIT;")
    with socket.create_server(("127.0.0.1", 0)) as unused:
        port = unused.getsockname()[1]
    with running(state, port, f"http://127.0.0.1:{port}") as server:
        wait_for(server, port)
        register(port)


def serve(state: Path, port: int, public_url: str) -> None:
    # The issuer is stored in the database. Glewlwyd reads that, and loads its modules, before it listens.
    with closing(sqlite3.connect(state / "database", isolation_level=None)) as database:
        change = "UPDATE g_plugin_module_instance SET gpmi_parameters = json_set(gpmi_parameters, '$.iss', ?)"
        database.execute(change, [f"{public_url}/api/oidc"])
    with running(state, port, public_url) as server:
        sys.exit(server.wait())


if __name__ == "__main__":
    if not UNPACKED.exists():
        sys.exit("Glewlwyd is not installed. Run scripts/install-servers.sh on Debian.")
    launch(__file__, prepare, serve)
