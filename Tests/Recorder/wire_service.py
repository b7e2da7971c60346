"""A service that answers in every way that the recorder has to pass on unchanged."""

import base64
import gzip
import hashlib
import json
import os
import socket
import struct
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

ALL_AT_ONCE = threading.Barrier(20)


class Wire(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"

    def handle(self) -> None:
        if self.connection.recv(4, socket.MSG_PEEK | socket.MSG_WAITALL) == b"PING":
            self.connection.sendall(self.connection.recv(4).replace(b"I", b"O"))
        else:
            super().handle()

    def start(self, status: int = 200, /, **headers: object) -> None:
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name.replace("_", "-"), str(value))
        self.end_headers()

    def reply(self, body: bytes, **headers: object) -> None:
        self.start(Content_Length=len(body), Content_Type="application/json", **headers)
        self.wfile.write(body)

    def do_POST(self) -> None:
        digest = hashlib.sha256()
        if "Content-Length" in self.headers:
            digest.update(self.rfile.read(int(self.headers["Content-Length"])))
        else:
            while size := int(self.rfile.readline(), 16):
                digest.update(self.rfile.read(size + 2)[:-2])
            self.rfile.readline()
        self.reply(json.dumps(digest.hexdigest()).encode())

    def do_GET(self) -> None:
        if self.path == "/id":
            self.reply(b'{"id": "id_real_value"}')
        elif self.path == "/port":
            self.reply(str(self.client_address[1]).encode())
        elif self.path == "/gzip":
            self.reply(gzip.compress(b"[1, 2]"), Content_Encoding="gzip")
        elif self.path in ("/chunked", "/trailer"):
            self.start(Transfer_Encoding="chunked", Content_Type="application/json")
            trailer = b"Timing: 1\r\n" if self.path == "/trailer" else b""
            self.wfile.write(b"3\r\n[1,\r\n3\r\n 2]\r\n0\r\n" + trailer + b"\r\n")
        elif self.path == "/together":
            ALL_AT_ONCE.wait()
            self.reply(b"[1, 2]")
        elif self.path == "/events":
            self.start(Transfer_Encoding="chunked", Content_Type="text/event-stream")
            self.wfile.write(b"9\r\ndata: 1\n\n\r\n")
            self.rfile.read()
        else:
            self.echo_frame()

    def echo_frame(self) -> None:
        key = self.headers["Sec-WebSocket-Key"] + "258EAFA5-E914-47DA-95CA-C5AB0DC85B11"
        accept = base64.b64encode(hashlib.sha1(key.encode(), usedforsecurity=False).digest()).decode()
        self.start(101, Upgrade="websocket", Connection="Upgrade", Sec_WebSocket_Accept=accept)
        self.close_connection = True
        if head := self.rfile.read(6):
            text = bytes(byte ^ head[2 + index % 4] for index, byte in enumerate(self.rfile.read(head[1] & 127)))
            self.wfile.write(struct.pack("BB", 0x81, len(text)) + text)


ThreadingHTTPServer.request_queue_size = 64
ThreadingHTTPServer(("127.0.0.1", int(os.environ["PORT"])), Wire).serve_forever()
