"""Resource indicators (RFC 8707): a client names the APIs that it wants tokens for. Authlib has none."""

from typing import Any

from authlib.oauth2 import OAuth2Error

from .store import issuer

OTHER_RESOURCES: list[str] = []


def known() -> list[str]:
    return [issuer(), f"{issuer()}/mcp", *OTHER_RESOURCES]


def requested(oauth_request: Any, allowed: list[str]) -> list[str]:
    """The resources that the request names, or the first that is allowed if it names none."""
    named: list[str] = oauth_request.payload.datalist.get("resource") or allowed[:1]
    if not set(named) <= set(allowed):
        raise OAuth2Error("The resource is unknown, or the user did not allow it.", error="invalid_target")
    return named


def audience(token_request: Any, allowed: list[str]) -> str:
    resource, *others = requested(token_request, allowed)
    if others:
        raise OAuth2Error("An access token is for one resource.", error="invalid_target")
    return resource
