"""Fixtures: Chromium, pages that fail a test on a console error, and built sites served on the loopback address."""

import os
import re
import shutil
import sys
import threading
from collections.abc import Callable, Iterator
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

import pytest
from playwright.sync_api import Browser, BrowserContext, Page, sync_playwright
from sample import SAMPLE
from support import CHROMIUM, DESKTOP, PROJECT, build, write


class QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, format: str, *args: Any) -> None:
        pass


@pytest.fixture(scope="session")
def browser() -> Iterator[Browser]:
    """Chromium's headless shell opens a page with less than half the work, because it draws no window around it."""
    assert CHROMIUM, "install Chromium, or name it in CHROMIUM"
    shell = None if "CHROMIUM" in os.environ else shutil.which("chromium-headless-shell")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shell or CHROMIUM)


@pytest.fixture
def errors() -> Iterator[list[str]]:
    """The console errors of a test's pages. A test that expects some takes them out."""
    found: list[str] = []
    yield found
    assert found == []


@pytest.fixture
def new_page(browser: Browser, errors: list[str]) -> Iterator[Callable[..., Page]]:
    """Opens a page with storage of its own. It takes the options of Playwright's `new_context`."""
    contexts: list[BrowserContext] = []

    def open_page(**options: Any) -> Page:
        usual: dict[str, Any] = {"viewport": DESKTOP, "permissions": ["clipboard-read", "clipboard-write"]}
        contexts.append(browser.new_context(**usual | options))
        page = contexts[-1].new_page()
        page.on("console", lambda message: errors.append(message.text) if message.type == "error" else None)
        page.on("pageerror", lambda error: errors.append(str(error)))
        return page

    yield open_page
    for context in contexts:
        context.close()


@pytest.fixture
def page(new_page: Callable[..., Page]) -> Page:
    return new_page()


@pytest.fixture(scope="session")
def host() -> Iterator[Callable[[Path], str]]:
    """Serves a folder under a base path, and gives its URL, which ends in a slash."""
    servers: list[ThreadingHTTPServer] = []

    def serve(folder: Path) -> str:
        servers.append(ThreadingHTTPServer(("127.0.0.1", 0), partial(QuietHandler, directory=str(folder.parent))))
        threading.Thread(target=partial(servers[-1].serve_forever, poll_interval=0.05), daemon=True).start()
        return f"http://127.0.0.1:{servers[-1].server_port}/{folder.name}/"

    yield serve
    for server in servers:
        server.shutdown()
        server.server_close()


@pytest.fixture(scope="session")
def sample_folder(tmp_path_factory: pytest.TempPathFactory) -> Path:
    """The output of a small site that uses all of the theme."""
    root = tmp_path_factory.mktemp("sample")
    write(root, SAMPLE)
    return build(root, root / "public")


@pytest.fixture(scope="session")
def sample(sample_folder: Path, host: Callable[[Path], str]) -> str:
    return host(sample_folder)


@pytest.fixture(scope="session")
def guide_folder(tmp_path_factory: pytest.TempPathFactory) -> Path:
    """The output of this repository's own site, built where no toolchain is found, so that its code is only shown.

    Running it takes minutes, and `make site` does that. The sample has each kind of label that it would get.
    """
    root = tmp_path_factory.mktemp("guide")
    shutil.copytree(PROJECT / "content", root / "content")
    settings = (PROJECT / "docgen.yml").read_text()
    settings, count = re.subn(r"languages: \[(.*)\]\n  optional: \[", r"languages: []\n  optional: [\1, ", settings)
    assert count == 1, "docgen.yml no longer lists 'optional' right after 'languages'"
    # Requests need no toolchain, so the services that answer them must start.
    examples, _, services = settings.partition("\nservices:")
    write(root, {"docgen.yml": f"{examples}\nservices:{services.replace('.venv/bin/python', sys.executable)}"})
    return build(root, root / "public", {"PATH": str(root / "no-tools")})


@pytest.fixture(scope="session")
def guide(guide_folder: Path, host: Callable[[Path], str]) -> str:
    return host(guide_folder)
