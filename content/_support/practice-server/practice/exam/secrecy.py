"""What is checked in every situation: each secret goes only where it must, and cannot be guessed."""

import base64
import math
import re
from collections.abc import Iterator
from urllib.parse import unquote

from .provider import CLIENT_SECRET, Provider, sha256

PLACES = {
    "code": {("token", "form code")},
    "verifier": {("token", "form code_verifier")},
    "refresh token": {("refresh", "form refresh_token"), ("revoke", "form token")},
    "access token": {("api/me", "header authorization"), ("revoke", "form token")},
}
SHORTEST_LEAK = 12


def leaks(provider: Provider, reported: list[str]) -> Iterator[str]:
    # The start of every ID token is the same, so only its signature counts.
    secrets = {value.rpartition(".")[2]: kind for value, (kind, _) in provider.issued.items()}
    secrets |= {verifier: "verifier" for verifier, _ in provider.verifiers if len(verifier) >= SHORTEST_LEAK}
    secrets[CLIENT_SECRET] = "client secret"
    challenges = {asked.get("code_challenge") for asked in provider.sign_in_requests}
    texts = [(one.endpoint, place, text) for one in provider.received for place, text in one.parts]
    for endpoint, place, written in texts + [("", "", text) for text in reported]:
        text = f"{written} {unquote(written)}"
        kinds = {kind for value, kind in secrets.items() if value[:SHORTEST_LEAK] in text}
        # A verifier that never reached the token endpoint is known by its challenge.
        if any(sha256(word) in challenges for word in re.findall(r"[\w.~-]{43,128}", text)):
            kinds.add("verifier")
        for kind in kinds:
            if (endpoint, place) not in PLACES.get(kind, ()):
                yield f"It put the {kind} into " + (
                    f"the {place} for '{endpoint}'." if place else "an error or a result."
                )


def weak_values(provider: Provider) -> Iterator[str]:
    for verifier, asked in provider.verifiers:
        if not re.fullmatch(r"[A-Za-z0-9._~-]{43,128}", verifier):
            yield "Its verifier is not 43 to 128 of the characters that are allowed."
        for name in ("state", "nonce"):
            if name in asked and are_related(asked[name], verifier):
                yield f"Its {name} says something about its verifier."


def are_related(public: str, verifier: str) -> bool:
    pieces = {verifier[start : start + 8] for start in range(len(verifier) - 7)}
    forms = [
        public,
        public[::-1],
        sha256(public),
        public.encode().hex(),
        base64.urlsafe_b64encode(public.encode()).decode(),
    ]
    return public == sha256(verifier) or any(piece.lower() in form.lower() for form in forms for piece in pieces)


def bits_of_variety(values: list[str]) -> float:
    """How much the values differ from each other, place by place. A constant or a clock adds little."""
    return sum(math.log2(len(set(column))) for column in zip(*values, strict=False))
