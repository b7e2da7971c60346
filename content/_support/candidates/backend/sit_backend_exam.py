"""Gives app.py the practice server's exam. Usage: python3 sit_backend_exam.py SERVER [stop_at_failure]"""

import importlib
import logging
import os
import random
import sys
import threading
from typing import Any
from urllib.parse import urlencode, urljoin

from oauth import OAuthError, read_json, send

ORIGIN = "https://app.example.com"
Step = dict[str, str]


class ErrorPage(Exception):
    pass


def ask(path: str, **form: Any) -> Step:
    return read_json(send(f"{sys.argv[1]}/exam/{path}", urlencode(form).encode()))


class Browser:
    def open(self, url: str, **options: Any) -> Any:
        response = self.client.open(urljoin(ORIGIN, url), **options)
        if response.status_code not in (200, 302, 401):
            raise ErrorPage(response.text)
        return response

    def fetch(self, path: str, method: str = "GET") -> dict[str, Any]:
        response = self.open(path, method=method, headers={"X-CSRF": "1"})
        return response.json if response.status_code == 200 else {}

    def start(self, step: Step) -> None:
        random.seed(1)
        os.environ.update({name.upper(): step[name] for name in ["issuer", "client_id", "client_secret", "scope"]})
        os.environ.update(ORIGIN=ORIGIN, API=step["api"].removesuffix("/api/me"))
        sys.modules.pop("app", None)
        self.client = importlib.import_module("app").app.test_client()

    def sign_in(self, step: Step) -> Step:
        url = self.open("/login?" + urlencode({"return_to": step.get("return_to", "")})).location
        response = self.open(ask("browser", url=url)["callback"])
        has_session = any("-session=" in cookie for cookie in response.headers.getlist("Set-Cookie"))
        # A browser reads a backslash as a slash.
        destination = urljoin(ORIGIN, response.location.replace("\\", "/"))
        return {"value": "yes" if has_session else "", "destination": destination}

    def call(self, step: Step) -> Step:
        return {"value": str(self.fetch("/api/me") or "")}

    def call_in_background(self, step: Step) -> None:
        self.thread = threading.Thread(target=self.call, args=[step])
        self.thread.start()

    def wait(self, step: Step) -> None:
        self.thread.join()

    def sign_out(self, step: Step) -> Step:
        return {"value": "yes" if self.fetch("/logout", "POST").get("revoked") else ""}

    def user(self, step: Step) -> Step:
        return {"value": self.fetch("/session").get("user") or ""}


logging.disable(logging.WARNING)  # The backend warns of each forgery. A crash is still printed.
browser = Browser()
step = ask("start", features="secret openid return_to pages", **dict.fromkeys(sys.argv[2:], "yes"))
while step["do"] != "stop":
    try:
        result = getattr(browser, step["do"])(step) or {}
    except (OAuthError, ErrorPage) as error:
        result = {"error": str(error)}
    step = ask("next", **result)
print(step["report"])
