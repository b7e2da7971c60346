import json
import os
import secrets
from http.server import BaseHTTPRequestHandler, HTTPServer

orders: dict[str, object] = {}


class Shop(BaseHTTPRequestHandler):
    def do_POST(self) -> None:
        sent = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        order = {"id": "ord_" + secrets.token_hex(6), **sent, "status": "open"}
        path = "/orders/" + order["id"]
        orders[path] = order
        self.reply(201, order, Location=os.environ["PUBLIC_URL"] + path)

    def do_GET(self) -> None:
        order = orders.get(self.path)
        self.reply(200 if order else 404, order or {"error": "not_found"})

    def reply(self, status: int, body: object, **headers: str) -> None:
        self.send_response(status)
        for name, value in {"Content-Type": "application/json", **headers}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(json.dumps(body).encode())


HTTPServer(("127.0.0.1", int(os.environ["PORT"])), Shop).serve_forever()
