"""What readers of the guide type, and the page that answers each. The queries and answers are model-labelled."""

from playwright.sync_api import Page
from support import top_pages

NEAR_THE_TOP = 3

ANSWERS = {
    # Words split or joined.
    "logout": "tokens/sign-out",
    "signout": "tokens/sign-out",
    "sign-out": "tokens/sign-out",
    "log out": "tokens/sign-out",
    "key chain": "recipes/apple",
    "open id connect": "openid-connect",
    "singlepage": "recipes/single-page",
    "back end": "recipes/backend",
    # One typo.
    "refersh": "tokens/refresh",
    "andriod": "recipes/android",
    "cognitto": "providers/cognito",
    "discovry": "discovery",
    "jwt validaton": "tokens/validate",
    "vode injection": "attacks",
    "redirect uri mismach": "redirect-uris",
    # Other forms of a word.
    "storing tokens": "tokens/index",
    "rotating refresh tokens": "tokens/rotation",
    "token validation": "tokens/validate",
    "revoking": "tokens/sign-out",
    "expires code": "errors",
    # Questions.
    "how do I store tokens": "tokens/index",
    "what is pkce": "index",
    "how do I refresh an access token?": "tokens/refresh",
    "why is my code challenge wrong": "pitfalls/challenge",
    "does my server support PKCE": "discovery",
    "how to log out the user": "tokens/sign-out",
    "can an attacker steal the code": "attacks",
    # Names and messages.
    ".NET": "pitfalls/challenge",
    "OAuth 2.1": "oauth-2-1",
    "invalid_grant": "errors",
    "localstorage": "tokens/index",
    "AADSTS9002327": "providers/entra",
    "crypto.subtle is undefined": "pitfalls/sign-in",
    "PKCE verification failed": "providers/okta",
    "dpop": "advanced/dpop",
    "rust": "challenge",
    "react": "recipes/single-page",
    # The site's synonyms.
    "SPA": "recipes/single-page",
    "azure ad": "providers/entra",
    "iphone": "recipes/apple",
    "cli": "recipes/desktop",
    "oidc": "openid-connect",
    "deep link": "redirect-uris",
}


def test_each_query_finds_its_page_near_the_top(page: Page, guide: str) -> None:
    page.goto(guide)
    found = {query: top_pages(page, query)[:NEAR_THE_TOP] for query in ANSWERS}
    assert {query: pages for query, pages in found.items() if ANSWERS[query] not in pages} == {}
