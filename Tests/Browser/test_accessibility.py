from collections.abc import Callable
from pathlib import Path

import pytest
from playwright.sync_api import Page, expect
from support import DESKTOP, PHONE, violations_in_both_schemes

OPEN_ALL = "document.querySelectorAll('details').forEach((details) => (details.open = true))"
KINDS_OF_PAGE = [
    "index.html",
    "guide/index.html",
    "guide/examples.html",
    "guide/tabs.html",
    "reference/folded.html",
    "reference/labels.html",
    "verification.html",
]


@pytest.mark.parametrize("screen", ["desktop", "phone"])
def test_no_kind_of_page_has_a_violation(new_page: Callable[..., Page], sample: str, screen: str) -> None:
    page = new_page(viewport=PHONE if screen == "phone" else DESKTOP)
    for address in KINDS_OF_PAGE:
        page.goto(sample + address)
        page.evaluate(OPEN_ALL)
        assert violations_in_both_schemes(page) == [], address


def test_search_and_the_phone_menu_have_no_violation(new_page: Callable[..., Page], sample: str) -> None:
    page = new_page(viewport=PHONE)
    page.goto(sample + "guide/tabs.html")
    page.get_by_role("button", name="Menu").click()
    assert violations_in_both_schemes(page) == []
    page.get_by_role("button", name="Search").click()
    assert violations_in_both_schemes(page) == []
    page.keyboard.type("the")
    expect(page.get_by_role("option").first).to_be_visible()
    assert violations_in_both_schemes(page) == []


def test_no_page_of_the_guide_has_a_violation(page: Page, guide: str, guide_folder: Path) -> None:
    found: list[str] = []
    for file in sorted(set(guide_folder.rglob("*.html")) - {guide_folder / "404.html"}):
        page.goto(guide + file.relative_to(guide_folder).as_posix())
        found += [f"{file.name}: {violation}" for violation in violations_in_both_schemes(page)]
    assert found == []
