"""Times the other kinds of example, beside each language's own tester where that is installed."""

import json
import shutil
import statistics
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path

import corpus
from timing import DOCGEN, measure, row

SERVER = """from http.server import BaseHTTPRequestHandler, HTTPServer
import os

class Echo(BaseHTTPRequestHandler):
    def do_GET(self):
        self.send_response(200)
        self.send_header("Content-Type", "application/json")
        self.end_headers()
        self.wfile.write(b'{"path": "%s"}' % self.path.encode())

    def log_message(self, *parts):
        pass

HTTPServer(("127.0.0.1", int(os.environ["PORT"])), Echo).serve_forever()
"""


def write_site(root: Path, language: str, examples: list[str], settings: str = "") -> None:
    """Ten examples to a page. Each is Markdown, with its code blocks."""
    corpus.write(root / "docgen.yml", f"title: Benchmark\nexamples: {{languages: [{language}]}}\n{settings}")
    for first in range(0, len(examples), 10):
        corpus.write(root / f"content/page-{first}.md", "\n".join(["# Page\n", *examples[first : first + 10]]))


def fenced(info: str, code: str) -> str:
    return f"```{info}\n{code}\n```\n"


def compare(work: str, root: Path, peer: str = "", command: str = "") -> None:
    """They take turns, after one run each to fill the toolchain's own caches."""
    commands = [[DOCGEN, "check", "--no-cache"]]
    if peer and shutil.which(peer):
        commands.append(["sh", "-c", command])
    elif peer:
        print(f"{peer} is not installed, so its figure is left out.", file=sys.stderr)
    turns = [[measure(words, root)[0] for words in commands] for _ in range(4)]
    ours, *theirs = (statistics.median(times) for times in zip(*turns[1:], strict=True))
    row(
        work,
        ours,
        "".join(f"{peer} {seconds * 1000:.0f} ms, {seconds / ours:.2f} times its speed" for seconds in theirs),
    )


def python(folder: Path) -> None:
    shapes = [
        "import re\nassert re.sub('a', '', 'aN') == 'N'",
        "from collections import Counter\nassert Counter([N, N])[N] == 2",
        "import dataclasses\nPoint = dataclasses.make_dataclass('Point', ['x'])\nassert Point(N).x == N",
        "def square(x):\n    return x * x\nassert square(N) == N**2",
    ]
    write_site(folder / "python", "python", [fenced("python", shapes[n % 4].replace("N", str(n))) for n in range(200)])
    has_plugin = "--markdown-docs" in subprocess.getoutput("pytest --help")
    compare(
        "200 Python examples", folder / "python", "pytest" if has_plugin else "", "pytest -q --markdown-docs content"
    )


def sessions(folder: Path) -> None:
    root, blocks = folder / "sessions", [f"$ name=item{n}\n$ basename /shop/$name\nitem{n}" for n in range(200)]
    write_site(root, "console", [fenced("console", block) for block in blocks])
    for first in range(0, 200, 10):
        corpus.write(root / f"{first}.t", "  " + "\n".join(blocks[first : first + 10]).replace("\n", "\n  ") + "\n")
    compare("400 commands in terminal sessions", root, "prysk", "prysk --shell bash *.t")


def rust(folder: Path) -> None:
    blocks = [fenced("rust", f'let words = vec!["a"; {n}];\nassert_eq!(words.concat().len(), {n});') for n in range(60)]
    write_site(folder / "rust", "rust", blocks)
    corpus.write(folder / "rust/lib.rs", "/*!\n" + "\n".join(blocks) + "*/\n")
    compare("60 Rust examples", folder / "rust", "rustdoc", "rustdoc --test --edition 2024 lib.rs")


def go(folder: Path) -> None:
    root, start = folder / "go", 'package main\nimport "fmt"\n'
    calls = [f'fmt.Printf("%03d\\n", {n})\n// Output: {n:03}\n' for n in range(60)]
    write_site(root, "go", [fenced("go", f"{start}func main() {{\n{call}}}") for call in calls])
    corpus.write(root / "go.mod", "module shop\n")
    corpus.write(
        root / "shop_test.go", start + "".join(f"func Example_a{n}() {{\n{call}}}\n" for n, call in enumerate(calls))
    )
    compare("60 Go examples", root, "go", 'echo "// $$" >> shop_test.go; go test')


def http(folder: Path) -> None:
    paths = [f"/items{n}" for n in range(200)]
    pairs = [
        fenced("http", f"GET {path} HTTP/1.1\nHost: api.example.com")
        + fenced("http", f'HTTP/1.1 200 OK\nContent-Type: application/json\n\n{{"path": "{path}"}}')
        for path in paths
    ]
    reply = {
        "description": "An item.",
        "content": {"application/json": {"schema": {"type": "object", "required": ["path"]}}},
    }
    operations = {path: {"get": {"responses": {"200": reply}}} for path in paths}
    description = {"openapi": "3.1.0", "info": {"title": "Shop", "version": "1"}, "paths": operations}
    for name, more in [("http", ""), ("openapi", ", openapi: openapi.json")]:
        service = f"services: {{api: {{command: {sys.executable} server.py, hosts: [api.example.com]{more}}}}}\n"
        write_site(folder / name, "http", pairs, service)
        corpus.write(folder / name / "server.py", SERVER)
        corpus.write(folder / name / "openapi.json", json.dumps(description))
    curl = 'curl -sf --noproxy "*" http://127.0.0.1:$PORT/items'
    peer = f"export PORT=18231; {sys.executable} server.py & until {curl}; do sleep 0.01; done; {curl}[0-199]; kill $!"
    compare("200 HTTP requests", folder / "http", "curl", peer)
    compare("200 HTTP requests, each checked against OpenAPI", folder / "openapi")


def others(folder: Path) -> None:
    for language, tool, code in [
        ("JavaScript", "node", "console.log([N].map((n) => n)[0]);"),
        ("TypeScript", "tsc", "const value: number = N;\nconsole.log(value);"),
        ("Java", "javac", "class Main { public static void main(String[] words) { System.out.println(N); } }"),
        ("Kotlin", "kotlinc", "fun main() = println(N)"),
    ]:
        if shutil.which(tool):
            examples = [
                fenced(language.lower(), code.replace("N", str(n))) + fenced("output", str(n)) for n in range(20)
            ]
            write_site(folder / language, language.lower(), examples)
            compare(f"20 {language} examples", folder / language)


def recipes(folder: Path) -> None:
    for count in (20, 200):
        steps = [
            fenced(f"text save=step{n}.txt", str(n)) + fenced("console", f"$ cat step{n}.txt\n{n}")
            for n in range(count)
        ]
        write_site(folder / f"recipe-{count}", "console", ["\n".join(steps)])
        compare(f"a recipe that saves and reads {count} files", folder / f"recipe-{count}")


PARTS: list[Callable[[Path], None]] = [python, sessions, rust, go, http, others, recipes]
