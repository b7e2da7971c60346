"""Runs django-oauth-toolkit on 127.0.0.1:$PORT, with the issuer $PUBLIC_URL/o.

Every visitor is logged in as alice, and is not asked for consent. The clients are demo, tv and backend.
"""

import secrets
import sys
from collections.abc import Callable
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from hosting import BACKEND_SECRET, REDIRECT_URIS, SCOPES, launch, make_private_key

# Django is imported inside the functions: it takes a while to load, and its models need the settings first.
urlpatterns: list[object] = []


def configure(state: Path, public_url: str) -> None:
    import django
    from django.conf import settings

    database = {"NAME": state / "database", "OPTIONS": {"init_command": "PRAGMA synchronous = OFF"}}
    settings.configure(
        ALLOWED_HOSTS=["127.0.0.1"],
        DATABASES={"default": {"ENGINE": "django.db.backends.sqlite3", **database}},
        INSTALLED_APPS=["django.contrib.auth", "django.contrib.contenttypes", "oauth2_provider"],
        LOGGING={
            "version": 1,
            "disable_existing_loggers": False,
            "handlers": {"console": {"class": "logging.StreamHandler", "level": "ERROR"}},
            "root": {"handlers": ["console"]},
        },
        MIDDLEWARE=[f"{__name__}.log_in_alice"],
        PASSWORD_HASHERS=["django.contrib.auth.hashers.MD5PasswordHasher"],  # Quick, and only fit for a test.
        ROOT_URLCONF=__name__,
        SECRET_KEY=secrets.token_urlsafe(),
        STATIC_URL="/static/",
        TEMPLATES=[{"BACKEND": "django.template.backends.django.DjangoTemplates", "APP_DIRS": True}],
        OAUTH2_PROVIDER={
            "OIDC_ENABLED": True,
            "OIDC_RSA_PRIVATE_KEY": (state / "key").read_text(),
            "SCOPES": {scope: scope for scope in SCOPES},
            "ALLOWED_REDIRECT_URI_SCHEMES": ["https", "http", "com.example.app"],
            # So short that the guide's clients refresh the token whenever they are asked for it.
            "ACCESS_TOKEN_EXPIRE_SECONDS": 20,
            "OAUTH_DEVICE_VERIFICATION_URI": f"{public_url}/o/device/",
            "DEVICE_FLOW_INTERVAL": 1,
        },
    )
    django.setup()


def log_in_alice(respond: Callable[[Any], Any]) -> Callable[[Any], Any]:
    from django.contrib.auth.models import User

    def middleware(request: Any) -> Any:
        request.user = User.objects.get(username="alice")
        return respond(request)

    return middleware


def register(state: Path) -> None:
    configure(state, "")
    from django.contrib.auth.models import User
    from django.core.management import call_command
    from oauth2_provider.models import Application

    call_command("migrate", verbosity=0)
    User.objects.create(username="alice")
    code_flow = {
        "authorization_grant_type": Application.GRANT_AUTHORIZATION_CODE,
        "redirect_uris": " ".join(REDIRECT_URIS),
        "algorithm": Application.RS256_ALGORITHM,
        "skip_authorization": True,
    }
    create = Application.objects.create
    create(client_id="demo", client_type="public", **code_flow)
    create(client_id="backend", client_type="confidential", client_secret=BACKEND_SECRET, **code_flow)
    create(client_id="tv", client_type="public", authorization_grant_type=Application.GRANT_DEVICE_CODE)


def prepare(state: Path) -> None:
    from concurrent.futures import ProcessPoolExecutor

    (state / "key").write_text(make_private_key())
    with ProcessPoolExecutor(1) as other_process:  # A process can configure Django only once.
        other_process.submit(register, state).result()


def serve(state: Path, port: int, public_url: str) -> None:
    configure(state, public_url)
    from django.core.handlers.wsgi import WSGIHandler
    from django.core.servers.basehttp import run
    from django.urls import include, path
    from oauth2_provider.urls import metadata_urlpatterns

    # RFC 8414 puts its document at the root, even when the issuer has a path.
    urlpatterns.append(path("", include((metadata_urlpatterns, "metadata"))))
    urlpatterns.append(path("o/", include("oauth2_provider.urls")))
    run("127.0.0.1", port, WSGIHandler(), threading=True)


if __name__ == "__main__":
    if not find_spec("oauth2_provider"):
        sys.exit("django-oauth-toolkit is not installed. Run scripts/install-servers.sh.")
    launch(__file__, prepare, serve)
