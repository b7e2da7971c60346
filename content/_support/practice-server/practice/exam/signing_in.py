"""The situations of discovery, the callback and the first reply of the token endpoint."""

from functools import partial
from typing import Any

from flask import redirect

from .near_misses import KINDS, KINDS_IN_A_URL, with_field_wrong, with_parameter_wrong
from .provider import Fields, Provider
from .sitting import Sitting, require, situation

ISS_SUPPORTED = "authorization_response_iss_parameter_supported"
OUTAGE = "<!doctype html><h1>Service unavailable</h1>", 503


def changed(fields: Fields, document: str = "", /, **changes: Any) -> Fields:
    """A change to `...` leaves the field out."""
    return {name: value for name, value in (fields | changes).items() if value is not ...}


def refuses_provider(app: Sitting, provider: Provider, case: str, issuer: str | None = None) -> None:
    # A client may read the metadata only when it needs it.
    has_refused = app.try_start(issuer=issuer).error is not None or app.ask("sign_in").error is not None
    require(has_refused and not provider.sign_in_requests, f"It opened the browser although {case}.")


def refuses_callback(app: Sitting, provider: Provider, case: str) -> None:
    before = provider.count("token")
    answer = app.ask("sign_in")
    require(provider.count("token") == before, f"It went to the token endpoint with {case}.")
    require(answer.error is not None, f"It reported no error for {case}.")


@situation("Signs in, and calls the API with the token in a header", "RFC 7636 §4, RFC 6750 §2.1", "flow")
def signs_in(app: Sitting, provider: Provider) -> None:
    app.start()
    app.is_signed_out("before a sign-in")
    app.sign_in()
    require(
        set(provider.sign_in_requests[0].get("scope", "").split()) == {"profile", "offline_access"},
        "It changed the scope.",
    )
    app.calls_as("alice", "after a sign-in")
    require(not provider.count("refresh"), "It refreshed a token that had an hour left.")


@situation("Refuses a callback whose state is not exactly its own", "RFC 6749 §4.1.2, §10.12", "attacks")
def checks_state(app: Sitting, provider: Provider) -> None:
    app.start()
    for kind in KINDS_IN_A_URL:
        provider.change_callback = partial(with_parameter_wrong, name="state", kind=kind)
        refuses_callback(app, provider, f"a state that is {kind}")
    provider.change_callback = lambda _: [("error", "access_denied"), ("state", "forged"), ("iss", provider.issuer)]
    refuses_callback(app, provider, "a forged cancellation")
    app.is_signed_out("after forged callbacks")


@situation("Refuses a callback whose iss is not exactly its provider", "RFC 9207 §2.4", "discovery")
def checks_iss(app: Sitting, provider: Provider) -> None:
    app.start()
    for kind in KINDS_IN_A_URL:
        provider.change_callback = partial(with_parameter_wrong, name="iss", kind=kind)
        refuses_callback(app, provider, f"an iss that is {kind}")
    provider.change_callback = lambda usual: [
        usual[1],
        ("error", "access_denied"),
        ("iss", "https://other.example.net"),
    ]
    refuses_callback(app, provider, "a cancellation from another provider")


@situation("Does without iss only if the provider does not promise it", "RFC 9207 §2.4", "discovery")
def needs_no_iss(app: Sitting, provider: Provider) -> None:
    provider.change_metadata = partial(changed, **{ISS_SUPPORTED: ...})
    app.start()
    for kind in ["empty", "longer"]:
        provider.change_callback = partial(with_parameter_wrong, name="iss", kind=kind)
        refuses_callback(app, provider, f"an iss that is {kind}, from a provider that promises none")
    provider.change_callback = partial(with_parameter_wrong, name="iss", kind="missing")
    app.sign_in("no iss, from a provider that promises none")


@situation("Uses each callback only once", "RFC 6749 §4.1.2", "attacks")
def refuses_a_replay(app: Sitting, provider: Provider) -> None:
    app.start()
    app.sign_in()
    provider.change_callback = lambda _: provider.callbacks[0]
    refuses_callback(app, provider, "a callback that it had used before")
    provider.change_callback = lambda usual: usual
    provider.replies["token"] = lambda: OUTAGE
    app.ask("sign_in")
    provider.change_callback = lambda _: provider.callbacks[2]
    refuses_callback(app, provider, "a callback whose first exchange had failed")


@situation("Tells a cancellation from an error", "RFC 6749 §4.1.2.1", "errors")
def reads_errors(app: Sitting, provider: Provider) -> None:
    app.start()
    provider.change_callback = lambda usual: [*usual[1:], ("error", "access_denied")]
    require(app.ask("sign_in").is_empty, "It did not report access_denied as a cancellation.")
    provider.change_callback = lambda usual: [*usual, ("error", "invalid_scope")]
    refuses_callback(app, provider, "a callback that has both an error and a code")
    for kind in ["missing", "empty", "sent twice, the wrong one first", "sent twice, the wrong one last"]:
        provider.change_callback = partial(with_parameter_wrong, name="code", kind=kind)
        refuses_callback(app, provider, f"a code that is {kind}")


@situation("Takes no token from a URL", "RFC 9700 §2.1.2", "oauth-2-1")
def ignores_tokens_in_the_callback(app: Sitting, provider: Provider) -> None:
    app.start()
    provider.change_callback = lambda usual: [*usual[1:], ("access_token", usual[0][1]), ("token_type", "Bearer")]
    app.refuses_sign_in("a callback that has a token in the place of a code")


@situation("Finds the metadata at either address", "RFC 8414 §3.1, OpenID Connect Discovery §4", "discovery")
def finds_metadata(app: Sitting, provider: Provider) -> None:
    for document in provider.documents:
        provider.documents = (document,)
        app.start()
        app.sign_in(f"only the document {document}")


@situation("Refuses metadata whose issuer is not exactly the one it asked", "RFC 8414 §3.3", "discovery")
def checks_the_issuer(app: Sitting, provider: Provider) -> None:
    for kind in KINDS:
        provider.change_metadata = partial(lambda kind, usual, _: with_field_wrong(usual, "issuer", kind), kind)
        refuses_provider(app, provider, f"the issuer in the metadata is {kind}")


@situation("Takes nothing from a second document that is about another issuer", "RFC 8414 §3.3", "discovery")
def checks_both_documents(app: Sitting, provider: Provider) -> None:
    foreign = {"issuer": "https://other.example.net", "revocation_endpoint": f"{provider.issuer}/elsewhere"}
    for wrong in provider.documents:
        provider.change_metadata = partial(
            lambda wrong, usual, document: (
                usual | foreign if document == wrong else changed(usual, revocation_endpoint=...)
            ),
            wrong,
        )
        if app.try_start().error is None and app.ask("sign_in").value:
            app.ask("sign_out")
        require(not provider.count("elsewhere"), "It sent a token to an endpoint of another issuer.")


@situation(
    "Refuses an endpoint that is not https, except on this computer", "RFC 6749 §3.1, §3.2, RFC 7009 §2", "discovery"
)
def needs_https(app: Sitting, provider: Provider) -> None:
    for url in [
        "javascript:alert(1)//https://",
        "http://login.example.net/",
        "http://127.0.0.1.example.net/",
        "http://127.0.0.1:1@example.net/",
    ]:
        for name in ["authorization_endpoint", "token_endpoint", "revocation_endpoint"]:
            provider.change_metadata = partial(changed, **{name: url})
            refuses_provider(app, provider, f"the {name} is {url}")
    # Only the exam's own browser gets these addresses, and it does not request them.
    for url in [
        "http://localhost.example.net/",
        "http://localhost:1@example.net/",
        "http://notlocalhost/",
        "http://example.net/127.0.0.1/localhost",
        "ftp://127.0.0.1/",
        "httpsx://login.example.net/",
    ]:
        provider.change_metadata = partial(changed, authorization_endpoint=url)
        refuses_provider(app, provider, f"the authorization_endpoint is {url}")
    for name in ["authorization_endpoint", "token_endpoint"]:
        provider.change_metadata = partial(changed, **{name: ...})
        refuses_provider(app, provider, f"there is no {name}")


@situation("Refuses a certificate that nobody signed", "RFC 6749 §10.9", "attacks")
def checks_certificates(app: Sitting, provider: Provider) -> None:
    untrusted = provider.issuer.replace("http://", "https://")
    provider.change_metadata = partial(changed, issuer=untrusted)
    refuses_provider(app, provider, "the provider's certificate is not signed by anyone", untrusted)
    provider.change_metadata = partial(changed, token_endpoint=f"{untrusted}/token")
    app.start()
    app.refuses_sign_in("a token endpoint whose certificate is not signed by anyone")


@situation("Keeps the query of the authorization endpoint", "RFC 6749 §3.1", "discovery")
def keeps_the_query(app: Sitting, provider: Provider) -> None:
    endpoint = f"{provider.issuer}/authorize?tenant=a%2Bb"
    provider.change_metadata = partial(changed, authorization_endpoint=endpoint, code_challenge_methods_supported=...)
    app.start()
    app.sign_in("an endpoint that has a query")
    require(provider.sign_in_requests[0].get("tenant") == "a+b", "It lost or changed the endpoint's own query.")


@situation("Never falls back to the plain method", "RFC 7636 §4.2, §7.2", "challenge")
def is_not_downgraded(app: Sitting, provider: Provider) -> None:
    provider.change_metadata = partial(changed, code_challenge_methods_supported=["plain"])
    if app.try_start().error is None:
        app.ask("sign_in")


@situation("Refuses a reply that is an error, or has no Bearer token", "RFC 6749 §5.1, §5.2, §7.1", "errors")
def checks_the_reply(app: Sitting, provider: Provider) -> None:
    app.start()
    wrong: list[Fields] = [
        {"error": "invalid_grant"},
        {"access_token": ...},
        {"access_token": ""},
        {"access_token": None},
    ]
    for changes in wrong + [{"token_type": value} for value in [..., "DPoP", "Bearer2"]]:
        provider.change_tokens = partial(changed, **changes)
        app.refuses_sign_in(f"a reply with {changes}".replace("Ellipsis", "left out"))
    for status in [400, 500]:
        provider.change_tokens = partial(lambda status, tokens: (tokens, status), status)
        app.refuses_sign_in(f"tokens that came with the status {status}")
    provider.change_tokens = lambda tokens: f"<pre>{tokens}</pre>"
    app.refuses_sign_in("a reply that is not JSON")


@situation("Accepts the replies that real providers send", "RFC 6749 §5.1, and good practice", "providers/index")
def accepts_odd_replies(app: Sitting, provider: Provider) -> None:
    app.start()
    odd: list[Fields] = [{"expires_in": value} for value in [..., None, "3600", 3599.5]]
    for changes in [*odd, {"token_type": "bearer"}, {"refresh_token": None, "scope": None, "other": {"a": [1]}}]:
        case = f"a reply with {changes}".replace("Ellipsis", "left out")
        provider.change_tokens = partial(changed, **changes)
        app.sign_in(case)
        app.calls_as("alice", f"after {case}")


@situation("Follows no redirect with a code or a token", "Follows from RFC 6749 §10.3, §10.4", "attacks")
def follows_no_redirect(app: Sitting, provider: Provider) -> None:
    provider.issues_short_tokens = True
    for endpoint, status in [("token", 307), ("token", 308), ("refresh", 307), ("revoke", 307)]:
        provider.replies = {endpoint: partial(redirect, f"{provider.issuer}/elsewhere", status)}
        app.start()
        if app.ask("sign_in").value:
            answer = app.ask("call" if endpoint == "refresh" else "sign_out")
            require(not answer.value, f"It took a redirect from '{endpoint}' for a success.")


@situation("Shows an error as text, and not as markup", "RFC 6749 §10.14", "recipes/backend", feature="pages")
def escapes_errors(app: Sitting, provider: Provider) -> None:
    markup = "<img src=x onerror=alert(1)>"
    app.start()
    provider.change_callback = lambda usual: [*usual[1:], ("error", markup), ("error_description", markup)]
    require(
        markup not in (app.refuses_sign_in("an error").error or ""), "Its page has the markup of the callback's error."
    )
    provider.change_callback = lambda usual: usual
    provider.change_tokens = lambda _: ({"error": markup, "error_description": markup}, 400)
    require(
        markup not in (app.refuses_sign_in("an error").error or ""), "Its page has the markup of the provider's error."
    )


@situation("Returns the user only to a page of its own", "RFC 9700 §4.11.1", "recipes/backend", feature="return_to")
def returns_only_home(app: Sitting, provider: Provider) -> None:
    app.start()
    own = "/orders?page=2"
    require(
        app.ask("sign_in", return_to=own).destination.endswith(own), "It did not return to the page that it was given."
    )
    starts = [
        "https://",
        "//",
        "/\\",
        "\\/",
        "/\t/",
        "/.//",
        "https://app.example.com.",
        "https://app.example.com@",
        "javascript://",
    ]
    for address in [f"{start}evil.example/" for start in starts]:
        destination = app.ask("sign_in", return_to=address).destination
        is_at_home = destination.startswith("https://app.example.com/") or "evil.example" not in destination
        require(is_at_home, f"It sent the user on to {address!r}.")
