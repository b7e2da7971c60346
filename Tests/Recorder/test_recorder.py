"""Real clients see through the recorder just what the service sent, and the report lists each of their requests."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

HERE = Path(__file__).resolve().parent
DOCGEN = str(Path(os.environ.get("DOCGEN", HERE.parents[1] / ".build/debug/docgen")).resolve())
SETTINGS = f"""
title: Wire
examples:
  languages: [http, sh, python, javascript, swift]
  timeout: 60
  toolchains: {{python: {{command: {sys.executable}}}}}
services:
  wire: {{command: {sys.executable} wire_service.py, hosts: [wire.example], openapi: wire.yml}}
"""
DESCRIPTION = """
openapi: 3.1.0
paths:
  /{any}:
    get: {responses: {default: {}}}
    post: {requestBody: {content: {"*/*": {}}}, responses: {200: {}}}
  /gzip: &list
    get: {responses: {200: {content: {application/json: {schema: {const: [1, 2]}}}}}}
  /chunked: *list
  /trailer: *list
  /together: *list
"""
# Every example mentions this sample, so the recorder holds requests back to look for it.
SAMPLE = """```http varies=id
GET https://wire.example/id

HTTP/1.1 200 OK

{"id": "id_sample"}
```
"""
CLIENTS = {
    "curl": (
        "sh",
        """
url=https://wire.example
test "$(curl -s $url/port)" != ""
test "$(curl -s --compressed $url/gzip $url/trailer)" = "[1, 2][1, 2]"
head -c 20000000 /dev/urandom >big
test "$(curl -s --data-binary @big $url/sum)" = "\\"$(openssl dgst -r -sha256 big | cut -c -64)\\""
test "$(curl -sN -m 2 $url/events || true)" = "data: 1"
""",
        "port gzip trailer sum events",
    ),
    "requests": (
        "python",
        """
import hashlib, requests
with requests.Session() as session:
    assert session.get("https://wire.example/port").text == session.get("https://wire.example/port").text
    assert session.get("https://wire.example/gzip").json() == session.get("https://wire.example/chunked").json()
    parts = [b"a" * 3_000_000, b"b"]
    digest = hashlib.sha256(b"".join(parts)).hexdigest()
    assert session.post("https://wire.example/sum", data=iter(parts)).json() == digest
    assert next(session.get("https://wire.example/events", stream=True).iter_lines()) == b"data: 1"
""",
        "port port gzip chunked sum events",
    ),
    "httpx": (
        "python",
        """
import asyncio, httpx
async def main():
    async with httpx.AsyncClient(base_url="https://wire.example", timeout=50) as client:
        answers = await asyncio.gather(*(client.get("/together") for _ in range(20)))
        assert all(answer.json() == [1, 2] for answer in answers)
asyncio.run(main())
""",
        "together " * 20,
    ),
    "fetch": (
        "javascript",
        """
import assert from "node:assert";
for (const path of ["gzip", "chunked"]) {
  assert.deepEqual(await (await fetch(`https://wire.example/${path}`)).json(), [1, 2]);
}
const events = (await fetch("https://wire.example/events")).body.getReader();
assert.equal(new TextDecoder().decode((await events.read()).value), "data: 1\\n\\n");
await events.cancel();
""",
        "gzip chunked events",
    ),
    "URLSession": (
        "swift",
        """
import Foundation
#if canImport(FoundationNetworking)
import FoundationNetworking
#endif
for path in ["gzip", "chunked"] {
    let (data, _) = try await URLSession.shared.data(from: URL(string: "https://wire.example/" + path)!)
    precondition(String(decoding: data, as: UTF8.self) == "[1, 2]")
}
""",
        "gzip chunked",
    ),
    "WebSocket": (
        "python",
        """
from websockets.sync.client import connect
with connect("https://wire.example/socket".replace("http", "ws")) as socket:
    socket.send("GET /hello HTTP/1.1")
    assert socket.recv() == "GET /hello HTTP/1.1"
""",
        "socket",
    ),
    "another protocol": (
        "python",
        """
import os, socket
with socket.create_connection(("127.0.0.1", int(os.environ["WIRE_URL"].rpartition(":")[2]))) as connection:
    connection.sendall(b"PING")
    assert connection.recv(4) == b"PONG"
""",
        "",
    ),
}
HTTP_BLOCKS = """```http
GET https://wire.example/gzip
Accept-Encoding: gzip

HTTP/1.1 200 OK

[1, 2]

###
GET https://wire.example/events

HTTP/1.1 200 OK

data: 1
...

###
GET https://wire.example/socket
Sec-WebSocket-Key: a

HTTP/1.1 101 Switching Protocols
```
"""


@pytest.mark.parametrize("has_sample", [False, True])
@pytest.mark.parametrize("sandbox", ["--sandbox", "--no-sandbox"])
def test_every_client_is_recorded_and_undisturbed(tmp_path: Path, sandbox: str, has_sample: bool) -> None:
    page = SAMPLE
    for language, code, _ in CLIENTS.values():
        remark = ("#" if language in ("sh", "python") else "//") + " Uses id_sample\n" if has_sample else ""
        page += f"\n```{language} needs=wire\n{remark}{code.lstrip()}```\n"
    (tmp_path / "content").mkdir()
    (tmp_path / "content/index.md").write_text(page + HTTP_BLOCKS)
    (tmp_path / "docgen.yml").write_text(SETTINGS)
    (tmp_path / "wire.yml").write_text(DESCRIPTION)
    shutil.copy(HERE / "wire_service.py", tmp_path)

    command = [DOCGEN, "check", str(tmp_path), sandbox, "--strict", "--report", "-"]
    run = subprocess.run(command, capture_output=True, text=True, check=False)

    assert run.returncode == 0, run.stderr
    seen = [[request["path"][1:] for request in row["requests"]] for row in json.loads(run.stdout)["examples"]]
    assert seen == [["id"], *(paths.split() for _, _, paths in CLIENTS.values()), ["gzip", "events", "socket"]]
