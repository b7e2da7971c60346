"""The authorization server's endpoints, which hand each request to Authlib."""

from typing import Any

from authlib.integrations.flask_oauth2 import AuthorizationServer
from authlib.oauth2 import OAuth2Error
from flask import Blueprint, Response, request
from joserfc.jwk import KeySet

from . import device, grants, openid, par, tokens
from .clients import AUTH_METHODS, Client, clients

SCOPES = ["openid", "profile", "email", "offline_access", "mcp:tools"]

server: AuthorizationServer[Client, str] = AuthorizationServer(
    query_client=clients.get,
    save_token=lambda token, request: None,  # issue_tokens has stored them.
    resolve_jwks=lambda: KeySet([tokens.KEY]),
)
server.scopes_supported = SCOPES
server.register_token_generator("default", tokens.issue_tokens)
server.register_grant(grants.CodeGrant, [grants.PKCE(), openid.IDToken()])
server.register_grant(grants.RefreshGrant)
server.register_grant(device.DeviceGrant)
server.register_endpoint(device.DeviceEndpoint)
server.register_endpoint(tokens.Revocation)
server.register_endpoint(tokens.Introspection)
server.register_endpoint(openid.EndSession)
server.register_extension(grants.IssuerInCallback())

routes = Blueprint("endpoints", __name__)


@routes.errorhandler(OAuth2Error)
def refuse(error: OAuth2Error) -> Response:
    return server.handle_error_response(request, error)


@routes.get("/authorize")
def authorize() -> Response:
    """There is no sign-in form. login_hint chooses the user, and deny stands for a user who says no."""
    asked = par.authorization_request()
    user = request.args.get("login_hint") or asked.args.get("login_hint") or "alice"
    grant = server.get_consent_grant(asked, end_user=user)
    return server.create_authorization_response(asked, None if "deny" in request.args else user, grant)


@routes.post("/par")
def push_authorization_request() -> tuple[dict[str, Any], int, dict[str, str]]:
    client = server.authenticate_client(server.create_oauth2_request(request), AUTH_METHODS)
    try:
        server.get_consent_grant(end_user="alice")
    except OAuth2Error as error:
        # No browser is here to be redirected, so the error goes in the body.
        raise OAuth2Error(error.description, error=error.error) from error
    return par.push(client.client_id), 201, {"Cache-Control": "no-cache, no-store"}


@routes.post("/token")
def token() -> Response:
    return server.create_token_response()


@routes.post("/revoke", defaults={"name": "revocation"})
@routes.post("/introspect", defaults={"name": "introspection"})
@routes.post("/device_authorization", defaults={"name": "device_authorization"})
def other_endpoint(name: str) -> Response:
    return server.create_endpoint_response(name)


@routes.route("/end_session", methods=["GET", "POST"])
def end_session() -> Response | str:
    return server.create_endpoint_response("end_session") or "You are signed out."
