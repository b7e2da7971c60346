"""A small API for the pages to be checked against."""

import json
import os
import uuid
from http.server import BaseHTTPRequestHandler, HTTPServer

notes: dict[str, dict[str, str]] = {}


class Notes(BaseHTTPRequestHandler):
    def do_POST(self) -> None:
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        note = {"id": "note_" + uuid.uuid4().hex, "text": body["text"]}
        notes[note["id"]] = note
        self.reply(201, note)

    def do_GET(self) -> None:
        note = notes.get(self.path.rpartition("/")[2])
        self.reply(200 if note else 404, note or {"error": "no such note"})

    def reply(self, status: int, body: dict[str, str]) -> None:
        self.send_response(status)
        self.send_header("Content-Type", "application/json")
        self.end_headers()
        self.wfile.write(json.dumps(body).encode())


HTTPServer(("127.0.0.1", int(os.environ["PORT"])), Notes).serve_forever()
