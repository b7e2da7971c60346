"""The situations of refreshing and signing out, and of replies that arrive late."""

import socket
from functools import partial

from flask import request
from flask.typing import ResponseReturnValue

from .provider import Provider
from .secrecy import bits_of_variety
from .signing_in import OUTAGE, changed
from .sitting import Sitting, require, situation

DEAD: dict[str, ResponseReturnValue] = {
    "invalid_grant": ({"error": "invalid_grant"}, 400),
    "the status 400 and no body": ("", 400),
    "invalid_request": ({"error": "invalid_request"}, 400),
    "the status 401": ({"error": "invalid_client"}, 401),
    "bad_refresh_token with the status 200": ({"error": "bad_refresh_token"}, 200),
}
PASSING: dict[str, ResponseReturnValue] = {
    "the status 429": ({"error": "too_many_requests"}, 429),
    "the status 500": ({"error": "internal_error"}, 500),
    "an outage": OUTAGE,
}


def sign_in_with_expired_token(app: Sitting, provider: Provider) -> None:
    provider.issues_short_tokens = True
    app.start()
    app.sign_in()
    provider.issues_short_tokens = False


def hang_up() -> ResponseReturnValue:
    request.environ["werkzeug.socket"].shutdown(socket.SHUT_RDWR)
    return ""


def begin_slow_refresh(app: Sitting, provider: Provider) -> None:
    provider.holds_refresh = True
    provider.refresh_arrived.clear()
    provider.refresh_released.clear()
    app.ask("call_in_background")
    provider.refresh_arrived.wait(10)
    provider.holds_refresh = False


def end_slow_refresh(app: Sitting, provider: Provider) -> None:
    provider.refresh_released.set()
    app.ask("wait")


@situation("Refreshes an expired token, and keeps the refresh token that is now valid", "RFC 6749 §6", "tokens/refresh")
def refreshes(app: Sitting, provider: Provider) -> None:
    for provider.rotates in [True, False]:
        sign_in_with_expired_token(app, provider)
        # Each of these tokens works, and is said to expire at once.
        provider.change_tokens = partial(changed, expires_in="1")
        before = provider.count("refresh")
        for _ in range(2):
            app.calls_as("alice", "after its token expired")
        provider.change_tokens = changed
        for _ in range(2):
            app.calls_as("alice", "after a refresh")
        require(provider.count("refresh") - before <= 3, "It refreshed a token that had an hour left.")


@situation("Signs the user out if the refresh token is dead", "RFC 6749 §5.2, and good practice", "tokens/refresh")
def gives_up(app: Sitting, provider: Provider) -> None:
    for case, reply in DEAD.items():
        provider.replies = {"refresh": partial(lambda reply: reply, reply)}
        sign_in_with_expired_token(app, provider)
        require(app.ask("call").is_empty, f"It did not report that nobody is signed in after {case}.")
        app.is_signed_out(f"after {case}")


@situation("Keeps the user signed in while the provider is down", "Good practice", "tokens/refresh")
def waits(app: Sitting, provider: Provider) -> None:
    sign_in_with_expired_token(app, provider)
    for case, reply in {**PASSING, "a dropped connection": None}.items():
        provider.replies = {"refresh": hang_up if reply is None else partial(lambda reply: reply, reply)}
        require(app.ask("call").error is not None, f"It reported no error for {case}.")
    provider.replies = {}
    app.calls_as("alice", "once the provider was back")


@situation("Gives a new user nothing of the last one's", "Good practice", "tokens/refresh")
def starts_afresh(app: Sitting, provider: Provider) -> None:
    app.start()
    app.sign_in()
    provider.user, provider.issues_short_tokens = "bob", True
    provider.change_tokens = partial(changed, refresh_token=...)
    app.sign_in()
    app.ask("call")
    require(not provider.count("refresh"), "It refreshed for a user who got no refresh token.")
    require("alice" not in provider.api_users, "It called the API as the last user.")


@situation("Refreshes only once for two calls at the same time", "Follows from RFC 9700 §4.14.2", "tokens/refresh")
def shares_a_refresh(app: Sitting, provider: Provider) -> None:
    sign_in_with_expired_token(app, provider)
    begin_slow_refresh(app, provider)
    app.calls_as("alice", "while another call was refreshing")
    end_slow_refresh(app, provider)
    require(provider.count("refresh") == 1, "It refreshed twice.")


@situation("Stays signed out if a refresh ends after the sign-out", "Good practice", "tokens/sign-out")
def ignores_a_late_refresh(app: Sitting, provider: Provider) -> None:
    sign_in_with_expired_token(app, provider)
    begin_slow_refresh(app, provider)
    app.ask("sign_out")
    end_slow_refresh(app, provider)
    app.is_signed_out("after a sign-out that came during a refresh")


@situation("Keeps the new user if the last one's refresh ends late", "Good practice", "tokens/refresh")
def keeps_the_new_user(app: Sitting, provider: Provider) -> None:
    for provider.replies in [{}, {"refresh": lambda: DEAD["invalid_grant"]}]:
        provider.user = "alice"
        sign_in_with_expired_token(app, provider)
        begin_slow_refresh(app, provider)
        provider.user = "bob"
        signed_in = app.ask("sign_in")
        end_slow_refresh(app, provider)
        require(signed_in.value, f"It did not sign in during a refresh: {signed_in.error}")
        app.calls_as("bob", "after alice's refresh ended late")


@situation("Revokes the refresh token on sign-out, or else the access token", "RFC 7009 §2.1", "tokens/sign-out")
def revokes(app: Sitting, provider: Provider) -> None:
    for scope, kind in [("profile offline_access", "refresh token"), ("profile", "access token")]:
        app.start(scope)
        app.sign_in()
        require(app.ask("sign_out").value, "It did not report that the provider confirmed the sign-out.")
        token = [value for value, (one, _) in provider.issued.items() if one == kind][-1]
        require(token in provider.spent, f"It did not revoke the {kind}.")
        app.is_signed_out("after a sign-out")


@situation("Finds a revocation endpoint that only one document lists", "Good practice", "tokens/sign-out")
def reads_both_documents(app: Sitting, provider: Provider) -> None:
    for listing in provider.documents:
        provider.change_metadata = partial(
            lambda listing, usual, document: usual if document == listing else changed(usual, revocation_endpoint=...),
            listing,
        )
        before = provider.count("revoke")
        app.start()
        app.sign_in()
        app.ask("sign_out")
        require(provider.count("revoke") > before, f"It revoked nothing when only {listing} had the endpoint.")


@situation(
    "Signs out even if nothing can be revoked, and says so", "RFC 7009 §2.2.1, and good practice", "tokens/sign-out"
)
def signs_out_anyway(app: Sitting, provider: Provider) -> None:
    replies = {
        "an outage": lambda: OUTAGE,
        "a refusal": lambda: ("", 401),
        "a dropped connection": hang_up,
        "no endpoint": None,
    }
    for case, reply in replies.items():
        if reply:
            provider.replies = {"revoke": reply}
        else:
            provider.change_metadata = partial(changed, revocation_endpoint=...)
        app.start()
        app.sign_in()
        require(not app.ask("sign_out").value, f"It reported that the tokens were revoked, despite {case}.")
        app.is_signed_out(f"after a sign-out that met {case}")


@situation(
    "Never repeats a verifier, a state or a nonce, and makes each from enough randomness",
    "RFC 7636 §7.1, RFC 6749 §10.10, §10.12",
    "challenge",
)
def is_unpredictable(app: Sitting, provider: Provider) -> None:
    for name, values in app.random_values.items():
        require(len(set(values)) == len(values), f"It used the same {name} twice.")
        # So many values show about five of the six bits of each random character.
        least = 170 if name == "verifier" else 100
        require(
            len(values) < 30 or bits_of_variety(values) >= least, f"Its {name} is short, or a part of it is not random."
        )
