"""The guide's playground, and the recipes that need a browser, as the built pages show them."""

import io
import json
import os
import re
import socket
import subprocess
import sys
import time
import zipfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any
from urllib.parse import urldefrag

import pytest
from playwright.sync_api import Browser, Locator, Page, expect
from support import CHROMIUM, PROJECT, clipboard, violations_in_both_schemes, write

MISTAKES = {case["id"]: case for case in json.loads((PROJECT / "content/_vectors/mistakes.json").read_text())["cases"]}
PRACTICE_SERVER = "http://127.0.0.1:9400"


def diagnose(page: Page, verifier: str, challenge: str) -> Locator:
    diagnosis = page.locator("#diagnosis")
    page.get_by_label("Code verifier").fill("")
    expect(diagnosis).to_contain_text("Paste a verifier")  # So that the last answer cannot pass for the next.
    page.get_by_label("Code challenge").fill(challenge)
    page.get_by_label("Code verifier").fill(verifier)
    return diagnosis


def try_case(page: Page, name: str) -> Locator:
    return diagnose(page, MISTAKES[name]["verifier"], MISTAKES[name]["challenge"])


@pytest.fixture
def playground(page: Page, guide: str) -> Page:
    page.goto(guide + "playground.html")
    return page


def test_each_mistake_and_combination_links_to_its_pitfalls(playground: Page, guide: str) -> None:
    links: set[str] = set()
    for name, case in MISTAKES.items():
        result, *mistakes = case["diagnosis"].split()
        diagnosis = try_case(playground, name)
        expect(diagnosis, name).to_have_attribute("data-result", result)
        named = diagnosis.locator("li a").evaluate_all("links => links.map(link => link.href)")
        assert named == [f"{guide}pitfalls/challenge.html#{mistake}" for mistake in mistakes], name
        links.update(diagnosis.locator("a").evaluate_all("links => links.map(link => link.href)"))

    for link in sorted(links):
        playground.goto(link)
        anchor = urldefrag(link).fragment
        expect(playground.locator(f"[id='{anchor}']" if anchor else "h1"), link).to_be_visible()


def test_a_new_pair_matches_until_it_is_edited(playground: Page) -> None:
    diagnosis = playground.locator("#diagnosis")
    playground.get_by_role("button", name="Make a pair").press("Enter")
    expect(diagnosis).to_have_attribute("data-result", "match")
    first = playground.input_value("#verifier")
    assert len(first) == 43

    playground.locator("#challenge").press("End")
    playground.keyboard.type("=")
    expect(diagnosis).to_contain_text("The padding was kept")

    playground.get_by_role("button", name="Make a broken pair").click()
    expect(diagnosis).to_contain_text("A newline was hashed")
    assert playground.input_value("#verifier") != first


def test_an_unknown_challenge_is_shown_the_right_one(playground: Page) -> None:
    expect(try_case(playground, "another-verifier").locator("code")).to_have_text(MISTAKES["right"]["challenge"])


@pytest.mark.parametrize(
    ("verifier", "fault"),
    [("a" * 42, "length is 42"), ("a" * 100_000, "length is 100000"), ("<img>é" + "a" * 43, '"<", ">", "é"')],
    ids=["short", "huge", "markup"],
)
@pytest.mark.parametrize("challenge", ["", "anything"])
def test_a_verifier_that_breaks_the_rules_is_named(playground: Page, verifier: str, fault: str, challenge: str) -> None:
    expect(diagnose(playground, verifier, challenge)).to_contain_text(fault)
    expect(playground.locator("#verifier")).to_have_attribute("aria-invalid", "true")


def test_every_result_is_accessible(playground: Page) -> None:
    for name, result in [("right", "match"), ("mime-base64", "explained"), ("cut-short", "unknown")]:
        expect(try_case(playground, name)).to_have_attribute("data-result", result)
        assert violations_in_both_schemes(playground) == []


def test_nothing_leaves_the_playground(playground: Page, guide: str) -> None:
    playground.wait_for_load_state("networkidle")
    requests: list[str] = []
    icon = guide + "logo.svg"  # Chromium fetches the tab's icon when it likes, even after the network is idle.
    playground.on("request", lambda request: requests.append(request.url) if request.url != icon else None)
    stored = playground.context.storage_state()
    expect(try_case(playground, "hex")).to_have_attribute("data-result", "explained")
    playground.get_by_role("button", name="Make a pair").click()
    expect(playground.locator("#diagnosis")).to_have_attribute("data-result", "match")
    assert (requests, playground.url, playground.context.storage_state()) == ([], guide + "playground.html", stored)


def test_the_playground_works_from_disk(page: Page, guide_folder: Path) -> None:
    page.goto((guide_folder / "playground.html").as_uri())
    expect(try_case(page, "utf-16-le")).to_contain_text("UTF-16")


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return int(probe.getsockname()[1])


@contextmanager
def practice_server(port: int, extra_redirect_uri: str = "") -> Iterator[None]:
    command = [sys.executable, "-B", "auth_server.py", str(port)]
    environment = os.environ | {"EXTRA_REDIRECT_URIS": extra_redirect_uri}
    with subprocess.Popen(command, cwd=PROJECT / "content/_support/practice-server", env=environment) as server:
        try:
            while True:
                with socket.socket() as probe:
                    if probe.connect_ex(("127.0.0.1", port)) == 0:
                        break
                assert server.poll() is None, "the practice server did not start"
                time.sleep(0.05)
            yield
        finally:
            server.terminate()


def copy_listings(page: Page, title: str | re.Pattern[str]) -> list[str]:
    """What the copy button gives for each listing with that title."""
    listings = page.locator("figure").filter(has=page.locator("figcaption").get_by_text(title, exact=True))
    copies = []
    for listing in listings.all():
        listing.get_by_label("Copy the code").press("Enter")
        copies.append(clipboard(page))
    assert copies, f"{page.url} has no listing titled {title}"
    return copies


def download_recipe(page: Page, address: str, folder: Path, port: int) -> None:
    """Unpacks the download that a recipe offers. Only the practice server's port is changed."""
    page.goto(address)
    link = page.locator("a[href$='.zip']").first.evaluate("link => link.href")
    with zipfile.ZipFile(io.BytesIO(page.request.get(link).body())) as archive:
        for name in archive.namelist():
            if not name.endswith("/"):
                text = archive.read(name).decode().replace(PRACTICE_SERVER, f"http://127.0.0.1:{port}")
                write(folder, {name.partition("/")[2]: text})


@pytest.fixture(scope="module")
def server_port() -> Iterator[int]:
    port = free_port()
    with practice_server(port):
        yield port


@pytest.fixture
def app(page: Page, guide: str, host: Callable[[Path], str], server_port: int, tmp_path: Path) -> Page:
    """The single-page recipe, at the root of an origin of its own."""
    download_recipe(page, guide + "recipes/single-page.html", tmp_path, server_port)
    write(tmp_path, {"favicon.ico": ""})
    assert page.request.post(f"http://127.0.0.1:{server_port}/reset").ok
    page.goto(host(tmp_path / "app").removesuffix("app/"))
    return page


def sign_in_with(app: Page, change: Callable[[str], str]) -> None:
    app.route("**/authorize?*", lambda route: route.continue_(url=change(route.request.url)))
    app.get_by_role("button", name="Sign in").click()


def press(app: Page, button: str, message: str) -> None:
    app.get_by_role("button", name=button).click()
    expect(app.get_by_role("status")).to_have_text(message)


def test_the_single_page_app_signs_in_returns_and_leaves_nothing_behind(app: Page) -> None:
    start = app.url + "?page=2#orders"
    app.goto(start)
    press(app, "Sign in", "Signed in as Alice.")
    assert (app.url, app.evaluate("sessionStorage.length + localStorage.length")) == (start, 0)
    press(app, "Call the API", 'The API answered 200: {"user":"alice"}')
    app.reload()
    press(app, "Call the API", "Sign in first.")


def test_the_single_page_app_signs_out(app: Page) -> None:
    press(app, "Sign in", "Signed in as Alice.")
    with app.expect_response("**/revoke") as revocation:
        press(app, "Sign out", "Signed out.")
    assert revocation.value.ok
    press(app, "Call the API", "Sign in first.")


TRY_WHAT_THE_POLICY_FORBIDS = """(elsewhere) => {
    window.refused = new Set();
    document.addEventListener("securitypolicyviolation", (event) => refused.add(event.effectiveDirective));
    const add = (name, fields) => document.body.appendChild(Object.assign(document.createElement(name), fields));
    fetch(elsewhere).catch(() => {});
    add("img", { src: elsewhere });
    add("link", { rel: "stylesheet", href: elsewhere });
    add("iframe", { src: elsewhere });
    add("base", { href: elsewhere });
    add("form", { action: elsewhere }).submit();
    try {
        document.body.innerHTML = "<b>markup</b>";
    } catch {}
    const trusted = trustedTypes.createPolicy("test", { createScript: String, createScriptURL: String });
    add("script", { text: trusted.createScript("window.ran = true") });
    add("script", { src: trusted.createScriptURL(elsewhere + "other.js") });
}"""


def test_the_single_page_app_has_a_policy_that_refuses_other_origins(
    app: Page, host: Callable[[Path], str], tmp_path: Path, errors: list[str]
) -> None:
    write(tmp_path, {"elsewhere/other.js": "window.ran = true"})
    app.evaluate(TRY_WHAT_THE_POLICY_FORBIDS, host(tmp_path / "elsewhere"))
    rules = {"connect-src", "img-src", "style-src-elem", "frame-src", "script-src-elem", "base-uri", "form-action"}
    rules.add("require-trusted-types-for")
    deadline = time.monotonic() + 10
    while (refused := set(app.evaluate("[...refused]"))) != rules and time.monotonic() < deadline:
        app.wait_for_timeout(50)
    assert (refused, app.evaluate("window.ran")) == (rules, None)
    errors[:] = [error for error in errors if not re.search("Content Security Policy|TrustedHTML", error)]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("&state=", "&deny=1&state=", "Sign-in was cancelled."),
        ("&state=", "&state=forged", "Failed: state_mismatch"),
        ("&nonce=", "&nonce=other", "Failed: invalid_id_token"),
        ("=S256", "=s256", "Failed: invalid_request: Unsupported 'code_challenge_method'"),
    ],
)
def test_the_single_page_app_reports_a_callback_without_tokens(app: Page, old: str, new: str, message: str) -> None:
    sign_in_with(app, lambda url: url.replace(old, new))
    expect(app.get_by_role("status")).to_have_text(message)


def test_the_single_page_app_reports_a_refused_exchange(app: Page, errors: list[str]) -> None:
    sign_in_with(app, lambda url: url.replace("code_challenge=", "code_challenge=x"))
    expect(app.get_by_role("status")).to_have_text("Failed: invalid_grant: Code challenge failed.")
    assert "400" in errors.pop()


@pytest.mark.parametrize("quirk", ["wrong-iss", "wrong-issuer-metadata"])
def test_the_single_page_app_refuses_another_issuer(app: Page, server_port: int, quirk: str) -> None:
    assert app.request.post(f"http://127.0.0.1:{server_port}/quirks", form={"on": quirk}).ok
    app.get_by_role("button", name="Sign in").click()
    expect(app.get_by_role("status")).to_have_text("Failed: issuer_mismatch")


PREPARE_THE_CLIENT = """async (issuer) => {
    window.oauth = await import("./extended.js");
    window.client = {
        server: await oauth.discover(issuer),
        clientId: "demo",
        redirectUri: `${location.origin}/`,
        scope: "profile offline_access",
        fetch: oauth.makeDpopFetch(await oauth.makeDpopKey()),
    };
    return oauth.beginPushedSignIn(client, sessionStorage);
}"""

REFRESH_AND_SIGN_OUT = """async (callback) => {
    const tokens = await oauth.finishSignIn(client, sessionStorage, callback);
    const session = new (await import("./session.js")).Session(client, tokens);
    const accessToken = await session.accessToken(tokens.access_token);
    const status = async () => (await client.fetch(`${client.server.issuer}/api/me`, { accessToken })).status;
    const refreshed = accessToken !== tokens.access_token;
    return [tokens.token_type, refreshed, await status(), await session.signOut(), await status()];
}"""


def test_the_additions_to_the_client_work_together_in_a_browser(
    app: Page, guide: str, server_port: int, tmp_path: Path, errors: list[str]
) -> None:
    home, listings = app.url, [(tmp_path / "oauth.js").read_text()]
    for name in ["advanced/dpop", "advanced/par", "advanced/mcp"]:
        app.goto(f"{guide}{name}.html")
        listings += copy_listings(app, re.compile(r"\(add to oauth\.js\)$"))
    write(tmp_path, {"extended.js": "\n".join(listings)})

    app.goto(home)
    url = app.evaluate(PREPARE_THE_CLIENT, f"http://127.0.0.1:{server_port}")
    callback = app.request.get(url, max_redirects=0).headers["location"]
    assert app.evaluate(REFRESH_AND_SIGN_OUT, callback) == ["DPoP", True, 200, True, 401]
    # Chromium logs each refusal: the requests for a nonce, and the call after signing out.
    errors[:] = [error for error in errors if not re.search("status of 40[01]", error)]


CLICK_THE_ACTION = """async () => {
    const badge = () => chrome.action.getBadgeText({});
    const before = await badge();
    chrome.action.onClicked.dispatch({});
    for (let tries = 0; tries < 300 && (await badge()) === before; tries++) {
        await new Promise((resolve) => setTimeout(resolve, 100));
    }
    return [await badge(), await chrome.storage.local.get(), await chrome.storage.session.get()];
}"""

READ_THE_STORAGE = """(async () => chrome.storage.local.get())()
    .then(() => "allowed", () => "refused")
    .then((result) => (document.title = result));"""


def test_the_extension_signs_in_and_out_and_hides_its_tokens(
    browser: Browser, page: Page, guide: str, tmp_path: Path
) -> None:
    port, folder = free_port(), tmp_path / "extension"
    download_recipe(page, guide + "recipes/extension.html", folder, port)
    manifest = json.loads((folder / "manifest.json").read_text())
    manifest["content_scripts"] = [{"matches": [guide + "*"], "js": ["content.js"]}]
    write(folder, {"manifest.json": json.dumps(manifest), "content.js": READ_THE_STORAGE})
    options: dict[str, Any] = {
        "executable_path": CHROMIUM,  # The headless shell has no extensions.
        "ignore_default_args": ["--disable-extensions"],
        # The redirect URI names a real host, which the test has no need to reach.
        "args": [f"--load-extension={folder}", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"],
    }
    with browser.browser_type.launch_persistent_context(tmp_path / "profile", **options) as context:
        worker = context.service_workers[0] if context.service_workers else context.wait_for_event("serviceworker")
        tab = context.new_page()
        tab.goto(guide)
        expect(tab).to_have_title("allowed")  # So that the refusal below is the recipe's doing.
        with practice_server(port, worker.evaluate("chrome.identity.getRedirectURL()")):
            badge, local, session = worker.evaluate(CLICK_THE_ACTION)
            assert (badge, local["account"]["tokens"]["user"]["sub"], session) == ("in", "alice", {})
            tab.reload()
            expect(tab).to_have_title("refused")
            assert worker.evaluate(CLICK_THE_ACTION) == ["", {}, {}]
