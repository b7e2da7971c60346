"""The situations of OpenID Connect, in which a client learns who signed in."""

import time
from functools import partial

from .near_misses import KINDS, with_field_wrong
from .provider import CLIENT_ID, Grant, Provider
from .signing_in import changed
from .sitting import Sitting, require, situation

SCOPE = "openid profile offline_access"
of_openid = partial(situation, page="openid-connect", feature="openid")


@of_openid("Knows who signed in, and forgets them on sign-out", "OpenID Connect Core §3.1.3.7")
def knows_the_user(app: Sitting, provider: Provider) -> None:
    app.start(SCOPE)
    for provider.user, audience in [("alice", CLIENT_ID), ("bob", [CLIENT_ID])]:
        provider.change_claims = partial(changed, aud=audience)
        app.sign_in(f"an ID token whose aud is {audience}")
        require(app.ask("user").value == provider.user, f"It did not report {provider.user} as the user.")
    require(provider.sign_in_requests[0].get("nonce"), "Its sign-in URL has no nonce.")
    app.ask("sign_out")
    require(app.ask("user").is_empty, "It still reported a user after a sign-out.")


@of_openid("Refuses an ID token whose iss, aud or nonce is not exactly right", "OpenID Connect Core §3.1.3.7")
def checks_claims(app: Sitting, provider: Provider) -> None:
    app.start(SCOPE)
    for name in ["nonce", "aud", "iss"]:
        for kind in KINDS:
            provider.change_claims = partial(with_field_wrong, name=name, kind=kind)
            require(app.ask("sign_in").error is not None, f"It accepted an ID token whose {name} is {kind}.")
    app.is_signed_out("after it refused an ID token")
    require(app.ask("user").is_empty, "It reported a user after it refused the ID token.")


@of_openid(
    "Refuses an ID token that is missing, expired or meant for another app",
    "OpenID Connect Core §2, §3.1.3.3, §3.1.3.7",
)
def needs_an_id_token(app: Sitting, provider: Provider) -> None:
    app.start(SCOPE)
    wrong: dict[str, list[object]] = {
        "exp": [..., int(time.time()) - 600],
        "sub": [..., ""],
        "aud": [[], ["other"], [CLIENT_ID, "other"], ["other", CLIENT_ID], [CLIENT_ID + "x"]],
    }
    for name, values in wrong.items():
        for value in values:
            provider.change_claims = partial(changed, **{name: value})
            app.refuses_sign_in(f"an ID token whose {name} is {'left out' if value is ... else repr(value)}")
    for token in [..., "", "a.b.c"]:
        provider.change_tokens = partial(changed, id_token=token)
        app.refuses_sign_in("a reply without a proper ID token")


@of_openid("Lets no reply change who is signed in", "OpenID Connect Core §12.2")
def keeps_the_user(app: Sitting, provider: Provider) -> None:
    provider.issues_short_tokens = True
    provider.change_tokens = partial(changed, user={"sub": "mallory"}, sub="mallory")
    app.start(SCOPE)
    app.sign_in()
    require(app.ask("user").value == "alice", "It took the user from another field than the ID token.")
    provider.issues_short_tokens = False
    other = provider.id_token(Grant("mallory", provider.sign_in_requests[0]))
    provider.change_tokens = partial(changed, id_token=other, user={"sub": "mallory"})
    app.ask("call")
    require(app.ask("user").value in ("alice", ""), "A refresh changed the user.")
    # Nothing was checked without the scope, so nothing may be believed.
    app.start()
    app.sign_in()
    require(app.ask("user").is_empty, "It reported a user although it had not asked for an ID token.")
