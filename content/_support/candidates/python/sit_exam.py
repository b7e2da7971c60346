"""Sits the practice server's exam. Usage: python3 sit_exam.py SERVER [stop_at_failure]"""

import random
import sys
import threading
from typing import Any
from urllib.parse import urlencode

from account import Account
from oauth import Client, OAuthError, read_callback, read_json, send

Step = dict[str, str]


def ask(path: str, **form: Any) -> Step:
    return read_json(send(f"{sys.argv[1]}/exam/{path}", urlencode(form).encode()))


class App:
    def start(self, step: Step) -> None:
        random.seed(1)
        self.settings, self.account = step, Account(Client(step["issuer"], step["client_id"]))

    def sign_in(self, step: Step) -> str:
        client = self.account.client
        url, attempt = client.begin(self.settings["redirect_uri"], self.settings["scope"])
        callback = ask("browser", url=url)["callback"]
        try:
            self.account.sign_in(client.finish(attempt, read_callback(callback)))
        except OAuthError as error:
            if error.code != "access_denied":
                raise
            return ""
        return "yes"

    def call(self, step: Step) -> bytes | None:
        token = self.account.access_token()
        return token and send(self.settings["api"], headers={"Authorization": f"Bearer {token}"})[2]

    def call_in_background(self, step: Step) -> None:
        self.thread = threading.Thread(target=self.call, args=[step])
        self.thread.start()

    def wait(self, step: Step) -> None:
        self.thread.join()

    def sign_out(self, step: Step) -> str:
        return "yes" if self.account.sign_out() else ""

    def user(self, step: Step) -> str | None:
        return (self.account.tokens or {}).get("user", {}).get("sub")


app = App()
step = ask("start", features="openid", **dict.fromkeys(sys.argv[2:], "yes"))
while step["do"] != "stop":
    try:
        result = {"value": getattr(app, step["do"])(step) or ""}
    except OAuthError as error:
        result = {"error": str(error)}
    step = ask("next", **result)
print(step["report"])
