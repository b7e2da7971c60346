"""One client's way through the exam. It runs on a thread of its own, which waits for the client after each step."""

import queue
import secrets
import threading
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from . import secrecy
from .provider import CLIENT_ID, CLIENT_SECRET, Provider

Step = dict[str, str]


class Failed(Exception):
    pass


class Abandoned(Exception):
    """The server was reset, or another client started the exam."""


def require(condition: object, fault: str) -> None:
    if not condition:
        raise Failed(fault)


@dataclass
class Situation:
    title: str
    source: str
    page: str
    feature: str | None
    run: Callable[["Sitting", Provider], None]


SITUATIONS: list[Situation] = []


def situation(
    title: str, source: str, page: str, feature: str | None = None
) -> Callable[[Callable[["Sitting", Provider], None]], None]:
    """Adds a function to the exam. `page` is the page of the guide that explains it."""
    return lambda run: SITUATIONS.append(Situation(title, source, page, feature, run))


@dataclass
class Answer:
    value: str
    error: str | None
    destination: str

    @property
    def is_empty(self) -> bool:
        """The step ended without an error and without a result, as when nobody is signed in."""
        return self.error is None and not self.value


@dataclass
class Sitting:
    base: str
    features: set[str]
    stops_at_failure: bool
    provider: Provider = field(init=False)
    results: list[tuple[Situation, str | None]] = field(default_factory=list)
    random_values: dict[str, list[str]] = field(default_factory=lambda: {"verifier": [], "state": [], "nonce": []})
    is_finished: bool = False
    reported: list[str] = field(default_factory=list)
    steps: queue.SimpleQueue[Step] = field(default_factory=queue.SimpleQueue)
    answers: queue.SimpleQueue[Answer | None] = field(default_factory=queue.SimpleQueue)

    def begin(self) -> Step:
        threading.Thread(target=self.sit, daemon=True).start()
        return self.steps.get()

    def go_on(self, form: Mapping[str, str]) -> Step:
        self.answers.put(Answer(form.get("value", ""), form.get("error"), form.get("destination", "")))
        return self.steps.get()

    def abandon(self) -> None:
        self.answers.put(None)

    @property
    def failures(self) -> list[tuple[Situation, str]]:
        return [(one, fault) for one, fault in self.results if fault]

    def sit(self) -> None:
        try:
            for one in SITUATIONS:
                if one.feature in {None, *self.features} and not (self.failures and self.stops_at_failure):
                    self.results.append((one, self.fault_in(one)))
        except Abandoned:
            return
        self.is_finished = True
        lines = [f"FAILED: {one.title}. {fault}" for one, fault in self.failures]
        lines.append(f"{len(self.results) - len(lines)} of {len(self.results)} situations passed")
        self.steps.put({"do": "stop", "report": "\n".join(lines)})

    def fault_in(self, one: Situation) -> str | None:
        self.provider = provider = Provider(f"{self.base}/exam/at/{secrets.token_hex(4)}ab", "secret" in self.features)
        self.reported = []
        try:
            one.run(self, provider)
        except Failed as failure:
            provider.faults.append(str(failure))
        provider.refresh_released.set()
        self.random_values["verifier"] += [verifier for verifier, _ in provider.verifiers]
        for name in ("state", "nonce"):
            self.random_values[name] += [asked[name] for asked in provider.sign_in_requests if name in asked]
        return next(
            iter([*secrecy.leaks(provider, self.reported), *provider.faults, *secrecy.weak_values(provider)]), None
        )

    def ask(self, action: str, **details: str) -> Answer:
        self.steps.put({"do": action, **details})
        answer = self.answers.get()
        if answer is None:
            raise Abandoned
        self.reported += [answer.value, answer.error or "", answer.destination]
        return answer

    def try_start(self, scope: str = "profile offline_access", issuer: str | None = None) -> Answer:
        secret = {"client_secret": CLIENT_SECRET} if "secret" in self.features else {}
        return self.ask(
            "start",
            issuer=issuer or self.provider.issuer,
            client_id=CLIENT_ID,
            redirect_uri="https://app.example.com/callback",
            scope=scope,
            api=f"{self.provider.issuer}/api/me",
            **secret,
        )

    def start(self, scope: str = "profile offline_access") -> None:
        answer = self.try_start(scope)
        require(answer.error is None, f"It did not start: {answer.error}")

    def sign_in(self, case: str = "") -> None:
        answer = self.ask("sign_in")
        require(
            answer.value, f"It did not sign in{case and ' with '}{case}: {answer.error or 'it reported a cancellation'}"
        )

    def refuses_sign_in(self, case: str) -> Answer:
        answer = self.ask("sign_in")
        require(
            answer.error is not None, f"It reported {'a sign-in' if answer.value else 'a cancellation'} for {case}."
        )
        self.is_signed_out(f"after {case}")
        return answer

    def calls_as(self, user: str, when: str) -> None:
        before = len(self.provider.api_users)
        answer = self.ask("call")
        users = self.provider.api_users[before:]
        require(
            answer.value and users[-1:] == [user], f"It did not call the API as {user} {when}. {answer.error or ''}"
        )

    def is_signed_out(self, when: str) -> None:
        before = len(self.provider.received)
        answer = self.ask("call")
        sent = [text for one in self.provider.received[before:] for _, text in one.parts]
        require(
            not any(token in text for token in self.provider.issued for text in sent), f"It still sent a token {when}."
        )
        require(answer.is_empty, f"It did not report that nobody is signed in {when}.")
