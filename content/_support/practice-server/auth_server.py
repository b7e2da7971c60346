"""A practice OAuth server. Authlib makes the protocol's checks; the practice package gives it storage and routes.

It signs anyone in without a password, signs any token on request, and keeps everything in memory. Never deploy it.
"""

import sys

from flask import Flask, Response, g, request
from practice import api, controls, device, dpop, endpoints, listener, metadata, quirks, store
from practice.exam import routes as exam
from practice.exam import tokens as token_exam
from werkzeug.serving import make_server

app = Flask(__name__)


@app.before_request
def take_turns() -> None:
    # The exam holds some replies back while it answers others.
    g.has_lock = request.blueprint != "exam" and store.lock.acquire()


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


for part in (controls, quirks, dpop, endpoints, device, metadata, api, exam, token_exam):
    app.register_blueprint(part.routes)

if __name__ == "__main__":
    server = make_server("127.0.0.1", int(sys.argv[1]), app, threaded=True, request_handler=listener.Handler)
    print(f"The practice server is at http://127.0.0.1:{server.port}", flush=True)
    server.serve_forever()
