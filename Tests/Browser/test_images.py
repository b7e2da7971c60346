"""Images that are meant for one colour scheme."""

from collections.abc import Callable
from pathlib import Path

import pytest
from playwright.sync_api import Page, expect
from support import build, write

IMAGE = '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>'
HOME = """\
# Images

![light](light.svg#gh-light-mode-only) ![dark](dark.svg#gh-dark-mode-only)
![light](light.svg#only-light) <img alt="dark" src="dark.svg#only-dark">
[![light](light.svg)](https://example.com/#gh-light-mode-only)
[![dark](dark.svg)](https://example.com/#gh-dark-mode-only)

<picture>
<source media="(min-width: 9000px) and (prefers-color-scheme: dark)" srcset="wide.svg">
<source media="(prefers-color-scheme:dark)" srcset="dark.svg">
<img alt="either" src="light.svg">
</picture>
"""


@pytest.fixture(scope="module")
def home(tmp_path_factory: pytest.TempPathFactory) -> str:
    root: Path = tmp_path_factory.mktemp("images")
    images = {f"content/{name}.svg": IMAGE for name in ["light", "dark", "wide"]}
    write(root, {"docgen.yml": "title: Images\n", "content/index.md": HOME} | images)
    return (build(root, root / "public") / "index.html").as_uri()


def expect_marked_images(page: Page, scheme: str) -> None:
    expect(page.locator(f"p img[alt={scheme}]:visible")).to_have_count(3)
    expect(page.locator("p img:visible")).to_have_count(3)


def expect_images(page: Page, scheme: str) -> None:
    expect_marked_images(page, scheme)
    page.wait_for_function(f"document.querySelector('picture img').currentSrc.endsWith('/{scheme}.svg')")


@pytest.mark.parametrize(("system", "other"), [("light", "dark"), ("dark", "light")])
def test_they_follow_the_system_and_then_the_switch(
    new_page: Callable[..., Page], home: str, system: str, other: str
) -> None:
    page = new_page(color_scheme=system)
    page.goto(home)
    expect_images(page, system)
    page.get_by_role("button", name="Dark theme").click()
    expect_images(page, other)
    page.reload()
    expect_images(page, other)
    page.emulate_media(media="print")
    expect_marked_images(page, "light")


@pytest.mark.parametrize("system", ["light", "dark"])
def test_they_follow_the_system_without_javascript(new_page: Callable[..., Page], home: str, system: str) -> None:
    page = new_page(color_scheme=system, java_script_enabled=False)
    page.goto(home)
    expect_marked_images(page, system)
