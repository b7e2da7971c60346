"""The device flow (RFC 8628), and the page on which the user enters the code."""

import time
from typing import Any

from authlib.oauth2 import rfc8628
from flask import Blueprint, render_template_string, request

from . import dpop, quirks, store
from .clients import Client

PAGE = """<!doctype html><title>Connect a device</title>
<form method="post"><label>Code on the device <input name="user_code" value="{{ code }}" required></label>
<button>Allow</button> <button name="deny">Deny</button></form>"""

routes = Blueprint("device", __name__)


class DeviceEndpoint(rfc8628.DeviceAuthorizationEndpoint[Client, str]):
    INTERVAL = 1

    def get_verification_uri(self) -> str:
        return f"{store.issuer()}/device"

    def save_device_credential(self, client_id: str, scope: str | None, data: dict[str, Any]) -> None:
        store.devices[data["device_code"]] = rfc8628.DeviceCredentialDict(
            data, client_id=client_id, scope=scope, expires_at=time.time() + data["expires_in"]
        )


class DeviceGrant(rfc8628.DeviceCodeGrant[Client, str, rfc8628.DeviceCredentialDict]):
    def query_device_credential(self, device_code: str) -> rfc8628.DeviceCredentialDict | None:
        dpop.proven_key()  # A bad proof must be refused before the device code is used up.
        return store.devices.get(device_code)

    def delete_device_credential(self, credential: rfc8628.DeviceCredentialDict) -> None:
        del store.devices[credential["device_code"]]

    def query_user_grant(self, user_code: str) -> tuple[str, bool] | None:
        return None if quirks.on("slow-down") else store.device_answers.get(user_code)

    def should_slow_down(self, credential: rfc8628.DeviceCredentialDict) -> bool:
        """Ignores the clock, so that a test gets the same answers on a fast machine and on a slow one."""
        asked = quirks.on("slow-down")
        store.quirks.discard("slow-down")
        return asked


@routes.get("/device")
def ask_for_user_code() -> str:
    return render_template_string(PAGE, code=request.args.get("user_code", ""))


@routes.post("/device")
def answer_for_device() -> tuple[str, int]:
    user_code = (request.form.get("user_code") or request.args["user_code"]).strip().upper()
    if all(device["user_code"] != user_code for device in store.devices.values()):
        return "No device is waiting with that code.", 404
    store.device_answers[user_code] = (request.form.get("login_hint", "alice"), "deny" not in request.form)
    return "Done. Go back to the device.", 200
