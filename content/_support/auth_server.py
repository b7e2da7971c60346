"""A practice OAuth server. Authlib makes the protocol's checks; the practice package gives it storage and routes.

It signs anyone in without a password, signs any token on request, and keeps everything in memory. Never deploy it.
"""

from flask import Flask, Response, g
from practice import api, controls, device, dpop, endpoints, metadata, quirks, store

app = Flask(__name__)


@app.before_request
def take_turns() -> None:
    g.has_lock = store.lock.acquire()


@app.teardown_request
def let_the_next_request_in(error: BaseException | None) -> None:
    if g.pop("has_lock", False):
        store.lock.release()


@app.after_request
def allow_calls_from_pages(response: Response) -> Response:
    response.headers["Access-Control-Allow-Origin"] = "*"
    response.headers["Access-Control-Allow-Headers"] = "Authorization, Content-Type, DPoP"
    response.headers["Access-Control-Expose-Headers"] = "DPoP-Nonce, WWW-Authenticate"
    return response


for part in (controls, quirks, dpop, endpoints, device, metadata, api):
    app.register_blueprint(part.routes)
