"""The practice server itself, with the client, scopes, resources and paths of the examples in RFC 8707 and RFC 9126."""

from auth_server import app
from practice import clients, endpoints, resources

clients.clients["s6BhdRkqt3"] = clients.Client(
    "s6BhdRkqt3", "hsqEzQlUoHAE9px4FSr4yI", ("client_secret_basic",), needs_offline_access=False
)
clients.REDIRECT_URIS.append("https://client.example.org/cb")
endpoints.SCOPES.extend(["account-information", "calendar", "contacts"])
resources.OTHER_RESOURCES.extend(["https://cal.example.com/", "https://contacts.example.com/"])

app.add_url_rule("/as/par", "endpoints.push_authorization_request", methods=["POST"])
app.add_url_rule("/as/authorization.oauth2", "endpoints.authorize")
app.add_url_rule("/as/token.oauth2", "endpoints.token", methods=["POST"])
