"""The addresses that a client uses to sit the exam, and the page that shows how it did."""

import os

from flask import Blueprint, abort, render_template_string, request
from flask.typing import ResponseReturnValue

from ..store import issuer

# Each of these adds its situations, which are sat in this order.
from . import signing_in, identity, staying_signed_in  # noqa: F401  # isort: skip
from .sitting import SITUATIONS, Sitting, Step

FEATURES = {"secret", *(one.feature for one in SITUATIONS if one.feature)}
PAGE = """<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<title>The exam</title>{% if not sitting or not sitting.is_finished %}<meta http-equiv="refresh" content="2">{% endif %}
<style>
:root { color-scheme: light dark; font: 1rem/1.5 system-ui; } main { max-width: 48rem; margin: 2rem auto; padding: 1rem; }
ul { padding: 0; } li { display: block; padding: 0.6rem 0; border-top: 1px solid #8884; } small { opacity: 0.75; }
.passed { color: light-dark(#14733e, #5fd394); } .failed { color: light-dark(#bd2332, #ff949a); } p { margin: 0.2rem 0; }
</style><main><h1>The exam</h1>
{% if sitting %}<p><strong>{{ sitting.results|length - sitting.failures|length }} of {{ sitting.results|length }}
situations passed{% if not sitting.is_finished %} so far{% endif %}.</strong></p><ul>
{% for one, fault in sitting.failures %}<li><strong class="failed">Failed:</strong> {{ one.title }} <small>{{ one.source }}</small>
<p>{{ fault }} {% if guide %}<a href="{{ guide }}/{{ one.page }}.html">Read how to do this</a>
{% else %}See {{ one.page }}.html in the guide.{% endif %}</p></li>{% endfor %}
{% for one, fault in sitting.results if not fault %}
<li><strong class="passed">Passed:</strong> {{ one.title }} <small>{{ one.source }}</small></li>{% endfor %}</ul>
{% else %}<p>No app has started the exam yet.</p>{% endif %}</main></html>"""

routes = Blueprint("exam", __name__)
sittings: list[Sitting] = []


def abandon() -> None:
    while sittings:
        sittings.pop().abandon()


def current() -> Sitting:
    if not sittings or sittings[0].is_finished:
        abort(409, "No exam is going on. Start one with POST /exam/start.")
    return sittings[0]


@routes.post("/exam/start")
def start() -> Step:
    features = set(request.form.get("features", "").split())
    if not features <= FEATURES:
        abort(400, f"The features are: {', '.join(sorted(FEATURES))}.")
    abandon()
    sittings.append(Sitting(issuer(), features, stops_at_failure="stop_at_failure" in request.form))
    return sittings[0].begin()


@routes.post("/exam/next")
def next_step() -> Step:
    return current().go_on(request.form)


@routes.post("/exam/browser")
def browser() -> dict[str, str]:
    return {"callback": current().provider.browse(request.form["url"])}


@routes.route("/exam/at/<name>/<path:endpoint>", methods=["GET", "POST"])
@routes.get("/exam/at/<name>/.well-known/<any('openid-configuration'):endpoint>")
@routes.get("/.well-known/<any('oauth-authorization-server'):endpoint>/exam/at/<name>")
def provider(name: str, endpoint: str) -> ResponseReturnValue:
    provider = current().provider
    return provider.answer(endpoint, request) if provider.issuer.endswith(name) else abort(404)


@routes.get("/exam")
def report() -> str:
    # The guide's own page about the exam links here with its address.
    guide = request.args.get("guide") or os.environ.get("GUIDE_URL", "")
    is_safe = guide.startswith(("https://", "http://", "file://"))
    return render_template_string(PAGE, sitting=sittings[0] if sittings else None, guide=is_safe and guide.rstrip("/"))
