"""Resource indicators (RFC 8707): a client names the API that it wants a token for. Authlib has none."""

from typing import Any

from authlib.oauth2 import OAuth2Error

from .store import issuer


def requested_audience(oauth_request: Any, allowed: list[str]) -> str:
    """The request's resource, or the first that is allowed if it names none. A token has one audience."""
    named = oauth_request.payload.datalist.get("resource") or allowed[:1]
    if len(named) > 1 or named[0] not in allowed:
        raise OAuth2Error("The resource is unknown, or the user did not allow it.", error="invalid_target")
    return str(named[0])


def known_resources() -> list[str]:
    return [issuer(), f"{issuer()}/mcp"]
